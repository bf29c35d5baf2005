package cairn.stress.mutation;

import cairn.exec.source.Language;
import cairn.exec.source.SourceToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The slips of a narrower type, where the rest of the source would still compile. */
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

    private final Code code;
    private final Language language;
    private final Map<String, String> aliases;
    private final List<Mutant> mutants = new ArrayList<>();

    private TypeMutations(Code code, Language language, Map<String, String> aliases) {
        this.code = code;
        this.language = language;
        this.aliases = aliases;
    }

    /** {@code aliases} are the source's own names for wide types, each with the narrower one. */
    static List<Mutant> of(Code code, Language language, Map<String, String> aliases) {
        TypeMutations narrowing = new TypeMutations(code, language, aliases);
        for (int at = 0; at < code.size(); at++) {
            narrowing.narrowType(at);
            SourceToken token = code.token(at);
            if (token.text().matches("[0-9]{1,9}[lL]{1,2}")
                    && code.is(at + 1, "*", "<<")
                    && !narrowing.isInMinOrMax(at)) {
                narrowing.mutants.add(
                        new Mutant(token.from(), token.to(), token.text().replaceAll("[lL]", ""), 0));
            }
        }
        return narrowing.mutants;
    }

    /** The narrower type for a wide one that ends with these words. */
    static Optional<String> narrower(List<String> words) {
        return words.stream().map(NARROWER::get).filter(Objects::nonNull).reduce((first, last) -> last);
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
        if (cast ? !isInMinOrMax(at) : declaresPlainly(at, last + 1)) {
            mutants.add(new Mutant(code.token(at).from(), code.token(last).to(), type, 0));
        }
    }

    private boolean declaresPlainly(int type, int name) {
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

    /** C++ wants both sides of min, max and swap alike, and Java refuses to narrow by a plain assignment. */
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
