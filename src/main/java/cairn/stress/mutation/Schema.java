package cairn.stress.mutation;

import cairn.exec.CompileError;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.support.message.Escaper;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One C or C++ source that holds many mutants. Each site stands once for each of its mutants, behind a switch. */
final class Schema {
    private static final String PRELUDE = "extern LINKAGE { extern unsigned char cairn_on[]; int cairn_is(int); }\n";

    final Source source;

    /** The number by which the harness knows each mutant. That of its site is the lowest of its mutants'. */
    final Map<Mutant, Integer> numbers = new LinkedHashMap<>();

    final Map<Mutant, Integer> siteNumbers = new HashMap<>();

    private final MutatedSource subject;
    private final StringBuilder text = new StringBuilder();
    private final Map<Integer, List<Mutant>> byLine = new HashMap<>();
    private int line = 1;

    /** Takes those of the mutants that lie within a site. */
    Schema(MutatedSource subject, Collection<Mutant> mutants) {
        this.subject = subject;
        append(
                subject.source.language() == Language.CPP
                        ? PRELUDE.replace("LINKAGE", "\"C\"")
                        : PRELUDE.replaceAll("extern LINKAGE . | }", ""),
                List.of());
        int done = 0;
        for (Outline.Site site : subject.sites.stream()
                .sorted(Comparator.comparingInt(Outline.Site::from))
                .toList()) {
            int from = subject.code.token(site.from()).from();
            int to = subject.code.token(site.end() - 1).to();
            List<Mutant> own = mutants.stream()
                    .filter(mutant -> mutant.from() >= from && mutant.to() <= to)
                    .toList();
            if (!own.isEmpty()
                    && from >= done
                    && !subject.text.substring(from, to).matches("(?s).*\\n\\s*#.*")) {
                append(subject.text.substring(done, from), List.of());
                addSite(site.statement(), from, to, own);
                done = to;
            }
        }
        append(subject.text.substring(done), List.of());
        this.source = subject.withText(text.toString());
    }

    /** Each copy has lines of its own, so that the compiler's complaints name the mutant. */
    private void addSite(boolean statement, int from, int to, List<Mutant> mutants) {
        int site = numbers.size() + 1;
        append(statement ? "{\n" : "(\n", List.of());
        for (Mutant mutant : mutants) {
            numbers.put(mutant, numbers.size() + 1);
            siteNumbers.put(mutant, site);
            String chosen = "cairn_on[" + site + "] && cairn_is(" + numbers.size() + ")";
            String copy = mutant.madeIn(subject.text, from, to);
            append(
                    statement ? "if (" + chosen + ") { " + copy + " } else\n" : chosen + " ? (" + copy + ") :\n",
                    List.of(mutant));
        }
        String plain = subject.text.substring(from, to);
        append(statement ? "{ " + plain + " } }\n" : "(" + plain + "))\n", mutants);
    }

    private void append(String lines, List<Mutant> blamed) {
        text.append(lines);
        lines.chars().filter(c -> c == '\n').forEach(end -> byLine.put(line++, blamed));
    }

    /** The mutants on whose lines the compiler has complained. */
    Set<Mutant> blamedBy(CompileError error) {
        Pattern place = Pattern.compile(Pattern.quote(Escaper.text(source.name()))
                + ":([0-9]+):[0-9:]* +(error|required from here|note: in expansion)");
        return error.allLines().stream()
                .flatMap(complaint -> place.matcher(complaint).results())
                .flatMap(found -> byLine.getOrDefault(Integer.valueOf(found.group(1)), List.of()).stream())
                .collect(Collectors.toSet());
    }
}
