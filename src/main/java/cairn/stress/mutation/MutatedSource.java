package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.exec.source.Language;
import cairn.exec.source.Lexer;
import cairn.exec.source.Source;
import cairn.exec.source.SourceText;
import cairn.exec.source.SourceToken;
import cairn.support.io.BomStripper;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The source that is mutated, and its mutants, the likeliest to slip through first. */
final class MutatedSource {
    /** The harness has room for so many. */
    static final int MOST_MUTANTS = 4000;

    private static final int LONGEST = 1 << 17;

    final Source source;

    /** A character for each byte. */
    final String text;

    final Code code;
    final List<Outline.Site> sites = new ArrayList<>();
    final List<Mutant> mutants;

    private final List<SourceToken> tokens;
    private final Map<String, Code> macros = new LinkedHashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final Set<String> types = new HashSet<>();
    private final List<Mutant> found = new ArrayList<>();

    MutatedSource(Source source) {
        Language language = source.language();
        this.source = source;
        this.text = BomStripper.file(source.file()).read(in -> new String(in.readNBytes(LONGEST + 1), ISO_8859_1));
        if (!List.of(Language.C, Language.CPP, Language.JAVA, Language.PYTHON).contains(language)
                || text.length() > LONGEST) {
            throw new UsageException("cannot mutate " + source.name()
                    + ": it must be C, C++, Java or Python, of at most 128 KiB; name another accepted source");
        }
        this.tokens = Lexer.tokens(text, language);
        this.code =
                new Code(tokens.stream().filter(token -> token.directive() == 0).toList(), language);
        findMacros();
        findTypes();
        found.addAll(TokenMutations.of(code, types));
        macros.values().forEach(body -> found.addAll(TokenMutations.of(body, types)));
        if (language == Language.PYTHON) {
            dropLines();
        } else {
            found.addAll(TypeMutations.of(code, language, aliases));
            editStatements();
        }
        this.mutants = found.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Mutant::rank).thenComparingInt(Mutant::from))
                .limit(MOST_MUTANTS)
                .toList();
    }

    private boolean isUsed(String name) {
        return tokens.stream().filter(token -> token.text().equals(name)).count() > 1;
    }

    private void findMacros() {
        tokens.stream()
                .filter(token -> token.directive() > 0)
                .collect(Collectors.groupingBy(SourceToken::directive, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(line -> line.size() > 3
                        && line.get(1).text().equals("define")
                        && isUsed(line.get(2).text()))
                .forEach(line -> {
                    int body = line.get(3).from() == line.get(2).to()
                            ? new Code(line, source.language()).closing(3) + 1
                            : 3;
                    macros.put(line.get(2).text(), new Code(line.subList(body, line.size()), source.language()));
                });
    }

    private void findTypes() {
        macros.forEach((name, body) -> alias(name, body, 0, body.size()));
        for (int at = 0; at < code.size(); at++) {
            int end = code.is(at, "typedef", "using") ? code.find(at, code.size(), ";") : at;
            if (code.is(at, "typedef")) {
                types.add(code.text(end - 1));
                alias(code.text(end - 1), code, at + 1, end - 1);
            } else if (code.is(at, "struct", "class", "typename", "using")) {
                types.add(code.text(at + 1));
                alias(code.text(at + 1), code, at + 3, end);
            }
        }
    }

    /** Notes a name for a wide type. TypeSlips it where it is defined narrows every use at once. */
    private void alias(String name, Code in, int from, int end) {
        List<String> words = IntStream.range(from, end).mapToObj(in::text).toList();
        if (words.stream().allMatch(word -> word.matches("\\w+")) && isUsed(name)) {
            TypeMutations.narrower(words).ifPresent(narrower -> {
                types.add(name);
                aliases.put(name, name.equals("int") ? "signed" : narrower);
                if (!code.holds(0, code.size(), "[0-9]+[lL]+") || !code.holds(0, code.size(), "min|max")) {
                    found.add(
                            new Mutant(in.token(from).from(), in.token(end - 1).to(), narrower, 0));
                }
            });
        }
    }

    private void editStatements() {
        Set<String> loops = macros.keySet().stream()
                .filter(name -> requireNonNull(macros.get(name)).is(0, "for", "while", "if"))
                .collect(Collectors.toSet());
        Outline outline = new Outline(code, loops);
        sites.addAll(outline.sites);
        for (Outline.Site site : sites) {
            boolean needed = code.is(site.from(), "throw", "super", "this", "yield")
                    || (code.is(site.from(), "return") && !code.is(site.from() + 1, ";"));
            if (site.statement() && !needed && !code.holds(site.from(), site.end(), "sync_with_stdio|tie")) {
                found.add(new Mutant(
                        code.token(site.from()).from(),
                        code.token(site.end() - 1).to(),
                        ";",
                        2));
            }
        }
        outline.arrays.forEach(this::shorten);
    }

    /** A size that is off by one mostly lies within the slack that arrays are given, so it loses a tenth instead. */
    private void shorten(int open) {
        int from = code.token(open).to();
        int to = code.token(code.closing(open)).from();
        String size = text.substring(from, Math.max(from, to)).strip();
        found.removeIf(mutant -> mutant.from() >= from && mutant.to() <= to);
        if (!size.isEmpty() && !code.is(code.closing(open) + 1, "=") && !size.matches("[0-9]")) {
            found.add(new Mutant(from, to, (size.matches("\\w+") ? size : "(" + size + ")") + " / 10 * 9", 1));
        }
    }

    /** A Python statement that only changes something can be left out; one that first names something cannot. */
    private void dropLines() {
        for (int from = 0, end = 1; from < code.size(); from = end) {
            end = code.closing(from) + 1;
            while (end < code.size()
                    && !text.substring(code.token(end - 1).to(), code.token(end).from())
                            .matches("(?s).*(?<![\\\\\\r])\\r?\\n.*")) {
                end = code.closing(end) + 1;
            }
            boolean plain = code.is(from + 1, "(", "[", ".")
                    || code.text(from + 1).matches("[^=!<>]+=")
                    || code.is(from, "break", "continue");
            if (plain
                    && code.isName(from)
                    && code.find(from, end, ":") == end
                    && !code.is(from, "return")
                    && !code.holds(from, end, "setrecursionlimit")) {
                found.add(
                        new Mutant(code.token(from).from(), code.token(end - 1).to(), "pass", 2));
            }
        }
    }

    Source withText(String other) {
        return source.withBytes(other.getBytes(ISO_8859_1));
    }

    Source with(Mutant mutant) {
        return withText(mutant.madeIn(text, 0, text.length()));
    }

    int line(Mutant mutant) {
        return (int) SourceText.lineAt(text, mutant.from());
    }

    /** The lines of an edit as a person reads them, before or after it. */
    String shown(Mutant mutant, boolean after) {
        int start = text.lastIndexOf('\n', mutant.from() - 1) + 1;
        int end = (text + "\n").indexOf('\n', mutant.to());
        return readable(after ? mutant.madeIn(text, start, end) : text.substring(start, end))
                .strip()
                .replaceAll("\\s*\\n\\s*", " ");
    }

    static String readable(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }
}
