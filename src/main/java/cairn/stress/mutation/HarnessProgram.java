package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.Arguments;
import cairn.exec.CompileError;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.work.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** A mutant or a {@link Schema} that is linked with {@code harness.c}, which runs many mutants on many tests in one process. */
final class HarnessProgram extends MutantProgram {
    /** A mutant is taken to hang once it needs this many times as long as the model, plus {@link #SPARE_MILLIS}. */
    private static final long HANG_FACTOR = 20;

    private static final long SPARE_MILLIS = 100;
    private static final int MAX_TESTS_PER_RUN = 64;
    private static final long MAX_BYTES_PER_RUN = 4 << 20;

    /** A line of the harness's report: a test's index, a mutant's number, and how the mutant failed. */
    private static final Pattern FAILURE = Pattern.compile("([0-9]+) ([0-9]+) (dies|differs)");

    /** The numbers by which the harness selects a mutant. A site has the lowest number among its mutants. */
    record Switch(int number, int site) {}

    private final Map<Mutant, Switch> switches;

    /** A mutant that is not in {@code switches} stands for the source as it is. */
    HarnessProgram(Task task, Source source, RunSettings settings, Map<Mutant, Switch> switches) {
        super(task, source, settings);
        this.switches = switches;
    }

    /** Gives the harness a few tests at first, since the first tests reject most mutants. */
    @Override
    Results runCompiled(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline) {
        Map<Mutant, SolvedTest> rejected = new LinkedHashMap<>();
        List<Mutant> live = new ArrayList<>(mutants);
        for (int from = 0, end = 0; from < tests.size() && !live.isEmpty(); from = end) {
            int limit = Math.min(tests.size(), from + Math.min(MAX_TESTS_PER_RUN, 2 * from + 2));
            for (long bytes = 0; end < limit && bytes < MAX_BYTES_PER_RUN; end++) {

                bytes += tests.get(end).input().toFile().length()
                        + mutants.size() * tests.get(end).answer().toFile().length();
            }
            List<SolvedTest> some = tests.subList(from, end);
            if (deadline.hasPassed() || !Uncheck.get(() -> runOnce(live, some, deadline, rejected))) {
                return new Results(rejected, List.of(), List.of());
            }
            live.removeAll(rejected.keySet());
        }
        return new Results(rejected, live, List.of());
    }

    /** Runs the harness, adds to {@code rejected}, and returns true if every test was finished. */
    private boolean runOnce(
            List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline, Map<Mutant, SolvedTest> rejected)
            throws IOException {
        try (TempDir temp = new TempDir()) {
            String job = job(mutants, tests, deadline, temp.folder());
            Path report = temp.newFile("");
            long millis = deadline.millisLeft() + 1000 + 2 * task.runSettings().timeMillis();
            List<Path> files = Lists.flatMap(tests, test -> List.of(test.input(), test.answer()));
            Arguments arguments = new Arguments(List.of("job"), files, List.of(temp.folder()));
            program().run(arguments, temp.write("", job.getBytes(UTF_8)), report, millis, 1L << 28);
            List<String> lines = Files.exists(report) ? Files.readAllLines(report, ISO_8859_1) : List.of();
            Map<Integer, Mutant> byNumber = new HashMap<>();
            mutants.forEach(mutant -> byNumber.put(switchOf(mutant).number(), mutant));
            for (String line : lines) {
                Matcher failure = FAILURE.matcher(line);
                Mutant mutant = failure.matches() ? byNumber.get(Integer.valueOf(failure.group(2))) : null;
                if (mutant != null && !rejected.containsKey(mutant)) {
                    SolvedTest test = tests.get(Integer.parseInt(failure.group(1)));
                    Path output = temp.folder().resolve("kept" + failure.group(1) + "-" + failure.group(2));
                    if (line.endsWith("dies")
                            || task.checking().isExact()
                            || task.type().judge(DataFile.of(output), test).isPresent()) {
                        rejected.put(mutant, test);
                    }
                }
            }
            return Lists.count(lines, line -> line.endsWith(" done")) == tests.size();
        }
    }

    private Switch switchOf(Mutant mutant) {
        return switches.getOrDefault(mutant, new Switch(0, 0));
    }

    /** The input of the harness: its limits, the mutants, and each test's limits and files. */
    private String job(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline, Path folder) {
        StringJoiner job = new StringJoiner("\n", "", "\n");
        job.add(deadline.millisLeft() / 1000 + " " + (task.runSettings().memoryMib() << 10) + " " + mutants.size());
        mutants.stream().map(this::switchOf).forEach(each -> job.add(each.number() + " " + each.site()));
        for (int i = 0; i < tests.size(); i++) {
            SolvedTest test = tests.get(i);
            // A Java reference has no time of its own to go by, and a program takes about 1 ms for 10 kB.
            long usual = Math.max(test.cpuMillis(), test.input().toFile().length() / 10_000);
            long millis = Math.min(2 * task.runSettings().timeMillis(), HANG_FACTOR * usual + SPARE_MILLIS);
            job.add(millis + " " + task.checking().outputLimit(test));
            Stream.of(test.input(), test.answer(), folder.resolve("kept" + i))
                    .forEach(file -> job.add(file.toAbsolutePath().toString()));
        }
        return job.toString();
    }

    /**
     * A mutant schema: one C or C++ source that contains many mutants, so that they need only one compilation. Each site is
     * copied once per mutant, behind a run-time switch.
     */
    static final class Schema {
        private static final String DECLARATIONS = "extern unsigned char cairn_on[]; int cairn_is(int);";

        final Source source;
        final Map<Mutant, Switch> switches = new LinkedHashMap<>();

        private final MutatedSource subject;
        private final StringBuilder text = new StringBuilder();
        private final Map<Integer, List<Mutant>> byLine = new HashMap<>();

        /** Builds the schema of the given mutants that lie within a site, and leaves out the others. */
        Schema(MutatedSource subject, Collection<Mutant> mutants) {
            this.subject = subject;
            boolean isCpp = subject.source.syntax() == Syntax.CPP;
            append(isCpp ? "extern \"C\" { " + DECLARATIONS + " }\n" : DECLARATIONS + "\n", List.of());
            int copiedUpTo = 0;
            for (SiteFinder.Site site : subject.sites) {
                int from = subject.code.token(site.from()).from();
                int to = subject.code.token(site.end() - 1).to();
                List<Mutant> inSite = Lists.filter(mutants, mutant -> mutant.from() >= from && mutant.to() <= to);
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
}
