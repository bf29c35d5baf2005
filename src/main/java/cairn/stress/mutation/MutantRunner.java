package cairn.stress.mutation;

import static java.util.Objects.requireNonNull;

import cairn.exec.PrecompiledHeaders;
import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.stress.mutation.HarnessProgram.Schema;
import cairn.stress.mutation.MutantProgram.Results;
import cairn.support.Lists;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.work.Deadline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Runs a source's mutants on tests in parallel, each in the fastest kind of program that works for it. */
final class MutantRunner implements AutoCloseable {
    private static final int MAX_SCHEMA_TRIES = 4;
    private static final int MAX_MUTANTS_PER_JOB = 24;
    private static final Mutant UNCHANGED = new Mutant(0, 0, "", 0);

    private final Task task;
    private final MutatedSource subject;
    private final Map<Mutant, MutantProgram> programs = new HashMap<>();
    private final List<String> precompiled = new ArrayList<>();

    /** {@code test} is a small one, on which the unchanged source shows whether it works in the harness. */
    MutantRunner(Task task, MutatedSource subject, SolvedTest test, Deadline deadline) {
        this.task = task;
        this.subject = subject;
        TempDir temp = task.context().temp();
        Language language = subject.source.language();
        Path harness = temp.write(".c", Resources.resourceBytes("cairn/stress/harness.c"));
        // The harness watches each mutant's memory itself, and holds the unchanged program beside it.
        RunSettings usual = task.runSettings();
        RunSettings linked = usual.withLimits(usual.timeMillis(), 2 * usual.memoryMib())
                .withMoreFlags(language, List.of("-w", harness.toString()));
        List<BooleanSupplier> jobs = List.of(
                () -> language.syntax().isCFamily() && task.checker().isPresent() && addSchema(linked, test, deadline),
                () -> precompiled.addAll(PrecompiledHeaders.flagsForMutants(subject.source, usual, temp)));
        boolean harnessWorks =
                task.workers().map(jobs, BooleanSupplier::getAsBoolean).get(0);
        RunSettings alone = linked.withMoreFlags(language, precompiled);
        for (Mutant mutant : subject.mutants) {
            if (!programs.containsKey(mutant)) {
                Source source = subject.mutatedBy(mutant);
                programs.put(mutant, harnessWorks ? new HarnessProgram(task, source, alone, Map.of()) : plain(mutant));
            }
        }
    }

    /** Compiles a schema, leaving out the mutants that the compiler rejects. Returns true if the harness works. */
    private boolean addSchema(RunSettings settings, SolvedTest test, Deadline deadline) {
        Set<Mutant> mutants = new LinkedHashSet<>(subject.mutants);
        for (int tries = 1; !deadline.hasPassed(); tries++) {
            Schema schema = new Schema(subject, mutants);
            MutantProgram program = new HarnessProgram(task, schema.source, settings, schema.switches);
            Results unchanged = program.run(List.of(UNCHANGED), List.of(test), deadline);
            if (!unchanged.passed().isEmpty()) {
                schema.switches.keySet().forEach(mutant -> programs.put(mutant, program));
                return true;
            }
            Optional<Set<Mutant>> blamed = program.program().compileError().map(schema::mutantsWithErrors);
            program.close();
            if (blamed.isEmpty() || schema.switches.isEmpty()) {
                return false;
            }
            mutants.removeAll(blamed.get().isEmpty() || tries == MAX_SCHEMA_TRIES ? subject.mutants : blamed.get());
        }
        return false;
    }

    /** A mutant as a judge would compile it. The caller must close it. */
    MutantProgram plain(Mutant mutant) {
        Source source = subject.mutatedBy(mutant);
        return new MutantProgram(task, source, task.runSettings().withMoreFlags(source.language(), precompiled));
    }

    Results run(Collection<Mutant> mutants, List<SolvedTest> tests, Deadline deadline) {
        Function<List<Mutant>, Results> work =
                job -> requireNonNull(programs.get(job.get(0))).run(job, tests, deadline);
        return Results.joined(task.workers().map(jobs(mutants), work));
    }

    /** Splits mutants into jobs that each need one program. Jobs of many come first, since they decide the most for their time. */
    private List<List<Mutant>> jobs(Collection<Mutant> mutants) {
        Map<MutantProgram, List<Mutant>> byProgram =
                mutants.stream().collect(Collectors.groupingBy(programs::get, LinkedHashMap::new, Collectors.toList()));
        int threads = task.workers().threads();
        List<List<Mutant>> jobs = Lists.flatMap(
                byProgram.values(),
                all -> Lists.chunks(all, Math.min(MAX_MUTANTS_PER_JOB, 1 + (all.size() - 1) / threads)));
        return Lists.sorted(jobs, Comparator.comparing(job -> job.size() == 1));
    }

    @Override
    public void close() {
        Set.copyOf(programs.values()).forEach(MutantProgram::close);
    }
}
