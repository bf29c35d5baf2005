package cairn.stress.mutation;

import cairn.exec.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Mutates a type or a literal to a narrower one, such as long to int, where the source would still compile.
 *
 * @param aliases maps the source's own names for wide types to narrower types
 */
record TypeMutations(TokenSequence code, Syntax syntax, Map<String, String> aliases) {
    private static final Map<String, String> NARROWER = Map.ofEntries(
            Map.entry("long", "int"),
            Map.entry("int64_t", "int"),
            Map.entry("uint64_t", "unsigned"),
            Map.entry("__int128", "long long"),
            Map.entry("__int128_t", "long long"),
            Map.entry("double", "float"));

    List<Mutant> mutants() {
        List<Mutant> mutants = new ArrayList<>();
        for (int at = 0; at < code.size(); at++) {
            String word = code.text(at);
            if ((NARROWER.containsKey(word) || aliases.containsKey(word)) && !code.is(at - 1, "long")) {
                narrowType(at).ifPresent(mutants::add);
            } else if (word.matches("[0-9]{1,9}[lL]{1,2}") && code.is(at + 1, "*", "<<") && !isInMinOrMax(at)) {
                mutants.add(code.replace(at, at, word.replaceAll("[lL]", ""), 0));
            }
        }
        return mutants;
    }

    /** The narrower type for a wide one that ends with these words. */
    static Optional<String> narrower(List<String> words) {
        return words.stream().map(NARROWER::get).filter(Objects::nonNull).reduce((first, last) -> last);
    }

    private Optional<Mutant> narrowType(int at) {
        int last = at;
        while (code.is(last, "long") && code.is(last + 1, "long", "int", "double")) {
            last++;
        }
        String narrower = aliases.getOrDefault(code.text(at), NARROWER.getOrDefault(code.text(at), ""));
        String type = code.is(last, "double") && last > at ? "double" : narrower;
        boolean cast = code.is(at - 1, "(") && code.is(last + 1, ")");
        boolean compiles = cast ? !isInMinOrMax(at) : isNarrowableDeclaration(at, last + 1);
        return compiles ? Optional.of(code.replace(at, last, type, 0)) : Optional.empty();
    }

    private boolean isNarrowableDeclaration(int type, int name) {
        int open = code.enclosing(type);
        if (code.is(open, "<") && syntax == Syntax.CPP && code.is(open - 1, "vector")) {
            return code.isName(code.closing(open) + 1)
                    && !code.is(code.enclosing(open), "(", "<")
                    && isOnlyIndexed(code.text(code.closing(open) + 1));
        }
        if (!code.isName(name) || code.is(open, "<") || code.is(type - 1, "typedef", "const", "constexpr", "final")) {
            return false;
        }
        boolean isParameter = code.is(open, "(") && !code.is(open - 1, "for");
        int end = isParameter ? name + 1 : code.find(name, code.size(), ";", "{", ":");
        return IntStream.iterate(name, at -> at < end, at -> code.find(at, end, ",") + 1)
                .noneMatch(this::mustKeepItsType);
    }

    private boolean isOnlyIndexed(String name) {
        return uses(name).skip(1).allMatch(at -> code.is(at + 1, "[", ".") || code.is(at - 1, ":"))
                && uses(name).noneMatch(this::isInMinOrMax);
    }

    /** C++ needs equal types in min, max and swap, and Java does not narrow a value in a plain assignment. */
    private boolean mustKeepItsType(int name) {
        if (syntax == Syntax.JAVA) {
            return !code.is(name + 1, "=")
                    || !code.text(name + 2).matches("[0-9]{1,9}")
                    || uses(code.text(name)).filter(at -> code.is(at + 1, "=")).count() > 1;
        }
        return syntax == Syntax.CPP && uses(code.text(name)).anyMatch(this::isInMinOrMax);
    }

    private IntStream uses(String name) {
        return IntStream.range(0, code.size()).filter(at -> code.is(at, name));
    }

    private boolean isInMinOrMax(int at) {
        int open = code.enclosing(at);
        return syntax == Syntax.CPP
                && code.is(open, "(", "{")
                && (code.text(open - 1).matches(".*(min|max|swap)|clamp")
                        || (!code.is(open - 1, ")") && isInMinOrMax(open)));
    }
}
