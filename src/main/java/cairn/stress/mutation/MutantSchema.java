package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.CompileError;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.support.message.Escaper;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A mutant schema: one C or C++ source that contains many mutants, so that they need only one compilation. Each site is
 * copied once per mutant, behind a run-time switch.
 */
final class MutantSchema {
    private static final String DECLARATIONS = "extern unsigned char cairn_on[]; int cairn_is(int);";

    /** The numbers by which the harness selects a mutant. A site has the lowest number among its mutants. */
    record Switch(int number, int site) {}

    final Source source;
    final Map<Mutant, Switch> switches = new LinkedHashMap<>();

    private final MutatedSource subject;
    private final StringBuilder text = new StringBuilder();
    private final Map<Integer, List<Mutant>> byLine = new HashMap<>();

    /** Builds the schema of the given mutants that lie within a site, and leaves out the others. */
    MutantSchema(MutatedSource subject, Collection<Mutant> mutants) {
        this.subject = subject;
        boolean isCpp = subject.source.syntax() == Syntax.CPP;
        append(isCpp ? "extern \"C\" { " + DECLARATIONS + " }\n" : DECLARATIONS + "\n", List.of());
        int copiedUpTo = 0;
        for (SiteFinder.Site site : subject.sites) {
            int from = subject.code.token(site.from()).from();
            int to = subject.code.token(site.end() - 1).to();
            List<Mutant> inSite = mutants.stream()
                    .filter(mutant -> mutant.from() >= from && mutant.to() <= to)
                    .toList();
            boolean hasDirective = subject.text.substring(from, to).matches("(?s).*\\n\\s*#.*");
            if (!inSite.isEmpty() && from >= copiedUpTo && !hasDirective) {
                append(subject.text.substring(copiedUpTo, from), List.of());
                addSite(site.statement(), from, to, inSite);
                copiedUpTo = to;
            }
        }
        append(subject.text.substring(copiedUpTo), List.of());
        this.source = subject.source.withBytes(text.toString().getBytes(ISO_8859_1));
    }

    /** Writes a site with each mutant on its own lines, so that a compile error identifies the mutant. */
    private void addSite(boolean statement, int from, int to, List<Mutant> mutants) {
        int site = switches.size() + 1;
        append(statement ? "{\n" : "(\n", List.of());
        for (Mutant mutant : mutants) {
            switches.put(mutant, new Switch(switches.size() + 1, site));
            String isActive = "cairn_on[" + site + "] && cairn_is(" + switches.size() + ")";
            String copy = mutant.applyTo(subject.text, from, to);
            String branch =
                    statement ? "if (" + isActive + ") { " + copy + " } else" : isActive + " ? (" + copy + ") :";
            append(branch + "\n", List.of(mutant));
        }
        String original = subject.text.substring(from, to);
        append(statement ? "{ " + original + " } }\n" : "(" + original + "))\n", mutants);
    }

    private void append(String lines, List<Mutant> blamed) {
        text.append(lines);
        lines.chars().filter(c -> c == '\n').forEach(end -> byLine.put(byLine.size() + 1, blamed));
    }

    /** The mutants on whose lines the compiler reported an error. */
    Set<Mutant> mutantsWithErrors(CompileError error) {
        Pattern location = Pattern.compile(Pattern.quote(Escaper.text(source.name()))
                + ":([0-9]+):[0-9:]* +(error|required from here|note: in expansion)");
        return error.allLines().stream()
                .flatMap(diagnostic -> location.matcher(diagnostic).results())
                .flatMap(found -> byLine.getOrDefault(Integer.valueOf(found.group(1)), List.of()).stream())
                .collect(Collectors.toSet());
    }
}
