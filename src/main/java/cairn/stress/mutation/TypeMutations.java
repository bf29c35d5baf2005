package cairn.stress.mutation;

import cairn.exec.source.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Mutates a type or a literal to a narrower one, such as long to int, where the source would still compile. */
final class TypeMutations {
    private static final Map<String, String> NARROWER = Map.of(
            "long",
            "int",
            "int64_t",
            "int",
            "uint64_t",
            "unsigned",
            "__int128",
            "long long",
            "__int128_t",
            "long long",
            "double",
            "float");

    private final TokenSequence code;
    private final Language language;
    private final Map<String, String> aliases;
    private final List<Mutant> mutants = new ArrayList<>();

    private TypeMutations(TokenSequence code, Language language, Map<String, String> aliases) {
        this.code = code;
        this.language = language;
        this.aliases = aliases;
    }

    /** The mutants of some code. {@code aliases} maps the source's own names for wide types to narrower types. */
    static List<Mutant> of(TokenSequence code, Language language, Map<String, String> aliases) {
        TypeMutations mutations = new TypeMutations(code, language, aliases);
        for (int at = 0; at < code.size(); at++) {
            mutations.narrowType(at);
            mutations.narrowLiteral(at);
        }
        return mutations.mutants;
    }

    /** The narrower type for a wide one that ends with these words. */
    static Optional<String> narrower(List<String> words) {
        return words.stream().map(NARROWER::get).filter(Objects::nonNull).reduce((first, last) -> last);
    }

    private void narrowLiteral(int at) {
        if (code.text(at).matches("[0-9]{1,9}[lL]{1,2}") && code.is(at + 1, "*", "<<") && !isInMinOrMax(at)) {
            mutants.add(code.replace(at, at, code.text(at).replaceAll("[lL]", ""), 0));
        }
    }

    private void narrowType(int at) {
        if (code.is(at - 1, "long") || !(NARROWER.containsKey(code.text(at)) || aliases.containsKey(code.text(at)))) {
            return;
        }
        int last = at;
        while (code.is(last, "long") && code.is(last + 1, "long", "int", "double")) {
            last++;
        }
        String type = code.is(last, "double") && last > at
                ? "double"
                : aliases.getOrDefault(code.text(at), NARROWER.getOrDefault(code.text(at), ""));
        boolean cast = code.is(at - 1, "(") && code.is(last + 1, ")");
        if (cast ? !isInMinOrMax(at) : isNarrowableDeclaration(at, last + 1)) {
            mutants.add(code.replace(at, last, type, 0));
        }
    }

    private boolean isNarrowableDeclaration(int type, int name) {
        int open = code.enclosing(type);
        if (code.is(open, "<") && language == Language.CPP && code.is(open - 1, "vector")) {
            return code.isName(code.closing(open) + 1)
                    && !code.is(code.enclosing(open), "(", "<")
                    && isOnlyIndexed(code.text(code.closing(open) + 1));
        }
        if (!code.isName(name) || code.is(open, "<") || code.is(type - 1, "typedef", "const", "constexpr", "final")) {
            return false;
        }
        int end = code.is(open, "(") && !code.is(open - 1, "for")
                ? name + 1
                : code.find(name, code.size(), ";", "{", ":");
        for (int at = name; at < end; at = code.find(at, end, ",") + 1) {
            if (mustKeepItsType(at)) {
                return false;
            }
        }
        return true;
    }

    private boolean isOnlyIndexed(String name) {
        return uses(name).skip(1).allMatch(at -> code.is(at + 1, "[", ".") || code.is(at - 1, ":"))
                && uses(name).noneMatch(this::isInMinOrMax);
    }

    /** C++ needs equal types in min, max and swap, and Java does not narrow a value in a plain assignment. */
    private boolean mustKeepItsType(int name) {
        if (language == Language.JAVA) {
            return !code.is(name + 1, "=")
                    || !code.text(name + 2).matches("[0-9]{1,9}")
                    || uses(code.text(name)).filter(at -> code.is(at + 1, "=")).count() > 1;
        }
        return language == Language.CPP && uses(code.text(name)).anyMatch(this::isInMinOrMax);
    }

    private IntStream uses(String name) {
        return IntStream.range(0, code.size()).filter(at -> code.is(at, name));
    }

    private boolean isInMinOrMax(int at) {
        int open = code.enclosing(at);
        return language == Language.CPP
                && code.is(open, "(", "{")
                && (code.text(open - 1).matches(".*(min|max|swap)|clamp")
                        || (!code.is(open - 1, ")") && isInMinOrMax(open)));
    }
}
