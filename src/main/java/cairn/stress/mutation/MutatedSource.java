package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.source.Lexer;
import cairn.exec.source.Lexer.Token;
import cairn.exec.source.Source;
import cairn.exec.source.SourceText;
import cairn.exec.source.Syntax;
import cairn.support.Lists;
import cairn.support.io.BomStripper;
import cairn.support.message.Escaper;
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

/** An accepted source and its mutants, ordered so that those which tests most often miss come first. */
final class MutatedSource {
    /** The capacity of the harness, {@code harness.c}. */
    static final int MAX_MUTANTS = 4000;

    private static final int MAX_BYTES = 1 << 17;

    final Source source;

    /** The source with one character per byte, so that any encoding survives an edit. */
    final String text;

    final TokenSequence code;
    final List<SiteFinder.Site> sites = new ArrayList<>();
    final List<Mutant> mutants;

    private final List<Token> tokens = new ArrayList<>();
    private final Map<String, TokenSequence> macros = new LinkedHashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final Set<String> types = new HashSet<>();
    private final List<Mutant> found = new ArrayList<>();

    MutatedSource(Source source) {
        Syntax syntax = source.syntax();
        this.source = source;
        this.text = BomStripper.file(source.file()).read(in -> new String(in.readNBytes(MAX_BYTES + 1), ISO_8859_1));
        boolean isSupported = syntax.isCFamily() || syntax == Syntax.JAVA || syntax == Syntax.PYTHON;
        if (!isSupported || text.length() > MAX_BYTES) {
            throw new UsageException("cannot mutate " + source.name()
                    + ": it must be C, C++, Java or Python, of at most 128 KiB; name another accepted source");
        }
        Lexer.scan(text, syntax, tokens::add);
        this.code = new TokenSequence(Lists.filter(tokens, token -> token.directive() == 0), syntax);
        findMacros();
        findTypes();
        TokenMutations mutations = new TokenMutations(code, syntax, types, aliases);
        found.addAll(mutations.mutants());
        macros.values().forEach(body -> found.addAll(new TokenMutations(body, syntax, types, aliases).mutants()));
        if (syntax == Syntax.PYTHON) {
            deletePythonStatements();
        } else {
            found.addAll(mutations.narrowed());
            mutateStatements();
        }
        this.mutants = found.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Mutant::rank).thenComparingInt(Mutant::from))
                .limit(MAX_MUTANTS)
                .toList();
    }

    private boolean isUsed(String name) {
        return Lists.count(tokens, token -> token.text().equals(name)) > 1;
    }

    private void findMacros() {
        Map<Integer, List<Token>> directives = tokens.stream()
                .filter(token -> token.directive() > 0)
                .collect(Collectors.groupingBy(Token::directive, TreeMap::new, Collectors.toList()));
        for (List<Token> directive : directives.values()) {
            TokenSequence line = new TokenSequence(directive, source.syntax());
            if (line.size() > 3 && line.is(1, "define") && isUsed(line.text(2))) {
                boolean hasParameters = line.token(3).from() == line.token(2).to();
                int body = hasParameters ? line.closing(3) + 1 : 3;
                macros.put(line.text(2), new TokenSequence(directive.subList(body, line.size()), source.syntax()));
            }
        }
    }

    private void findTypes() {
        macros.forEach((name, body) -> addAlias(name, body, 0, body.size()));
        for (int at = 0; at < code.size(); at++) {
            int end = code.is(at, "typedef", "using") ? code.find(at, code.size(), ";") : at;
            if (code.is(at, "typedef")) {
                types.add(code.text(end - 1));
                addAlias(code.text(end - 1), code, at + 1, end - 1);
            } else if (code.is(at, "struct", "class", "typename", "using")) {
                types.add(code.text(at + 1));
                addAlias(code.text(at + 1), code, at + 3, end);
            }
        }
    }

    /** Records an alias of a wide type, and adds a mutant of its definition, which narrows every use at once. */
    private void addAlias(String name, TokenSequence in, int from, int end) {
        List<String> words = Lists.indexed(end - from, i -> in.text(from + i));
        if (words.stream().allMatch(word -> word.matches("\\w+")) && isUsed(name)) {
            TokenMutations.narrower(words).ifPresent(narrower -> {
                types.add(name);
                aliases.put(name, name.equals("int") ? "signed" : narrower);
                if (!code.anyMatches(0, code.size(), "[0-9]+[lL]+") || !code.anyMatches(0, code.size(), "min|max")) {
                    found.add(in.replace(from, end - 1, narrower, 0));
                }
            });
        }
    }

    private void mutateStatements() {
        SiteFinder finder = new SiteFinder(
                code, name -> macros.containsKey(name) && macros.get(name).is(0, "for", "while", "if"));
        sites.addAll(finder.sites);
        for (SiteFinder.Site site : sites) {
            boolean needed = code.is(site.from(), "throw", "super", "this", "yield")
                    || (code.is(site.from(), "return") && !code.is(site.from() + 1, ";"));
            if (site.statement() && !needed && !code.anyMatches(site.from(), site.end(), "sync_with_stdio|tie")) {
                found.add(code.replace(site.from(), site.end() - 1, ";", 2));
            }
        }
        finder.arraySizes.forEach(this::shrinkArray);
        sites.sort(Comparator.comparingInt(SiteFinder.Site::from));
    }

    /** Shrinks an array by a tenth, since an off-by-one size usually stays within the slack that arrays are given. */
    private void shrinkArray(int open) {
        int from = code.token(open).to();
        int to = code.token(code.closing(open)).from();
        String size = text.substring(from, Math.max(from, to)).strip();
        found.removeIf(mutant -> mutant.from() >= from && mutant.to() <= to);
        if (!size.isEmpty() && !code.is(code.closing(open) + 1, "=") && !size.matches("[0-9]")) {
            found.add(new Mutant(from, to, (size.matches("\\w+") ? size : "(" + size + ")") + " / 10 * 9", 1));
        }
    }

    /** Deletes Python statements that only change state. One that first defines a name must stay. */
    private void deletePythonStatements() {
        for (int from = 0, end = 1; from < code.size(); from = end) {
            end = code.closing(from) + 1;
            while (end < code.size()
                    && !text.substring(code.token(end - 1).to(), code.token(end).from())
                            .matches("(?s).*(?<![\\\\\\r])\\r?\\n.*")) {
                end = code.closing(end) + 1;
            }
            boolean onlyMutates = code.is(from + 1, "(", "[", ".")
                    || code.text(from + 1).matches("[^=!<>]+=")
                    || code.is(from, "break", "continue");
            boolean isSimple = code.isName(from) && code.find(from, end, ":") == end && !code.is(from, "return");
            if (onlyMutates && isSimple && !code.anyMatches(from, end, "setrecursionlimit")) {
                found.add(code.replace(from, end - 1, "pass", 2));
            }
        }
    }

    Source mutatedBy(Mutant mutant) {
        return source.withBytes(mutant.applyTo(text, 0, text.length()).getBytes(ISO_8859_1));
    }

    int line(Mutant mutant) {
        return (int) SourceText.lineAt(text, mutant.from());
    }

    /** The source lines that a mutant changes, joined for display, before or after the edit. */
    String changedLines(Mutant mutant, boolean after) {
        int start = text.lastIndexOf('\n', mutant.from() - 1) + 1;
        int end = (text + "\n").indexOf('\n', mutant.to());
        String lines = after ? mutant.applyTo(text, start, end) : text.substring(start, end);
        return escape(lines.strip().replaceAll("\\s*\\n\\s*", " "));
    }

    /** Names a mutant, as in "line 7 as x++;". */
    String nameOf(Mutant mutant) {
        return "line " + line(mutant) + " as " + changedLines(mutant, true);
    }

    /** The source's lines, for display. */
    List<String> lines() {
        return text.lines().map(MutatedSource::escape).toList();
    }

    private static String escape(String line) {
        byte[] bytes = line.replace("\t", "    ").getBytes(ISO_8859_1);
        return Escaper.truncated(bytes, 0, bytes.length, bytes.length);
    }
}
