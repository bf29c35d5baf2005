package cairn.stress.mutation;

import static java.util.Objects.requireNonNull;

import cairn.exec.PrecompiledHeaders;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.work.Deadline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** Puts each mutant into the quickest batch that works for it. */
final class Batches implements AutoCloseable {
    private static final int MOST_SCHEMA_TRIES = 4;
    private static final Mutant UNCHANGED = new Mutant(0, 0, "", 0);

    private final Task task;
    private final MutatedSource subject;
    private final Map<Mutant, Batch> batches = new HashMap<>();
    private final List<String> quickFlags = new ArrayList<>();

    /** {@code test} is a small one, on which the unchanged source shows whether the harness suits it. */
    Batches(Task task, MutatedSource subject, SolvedTest test, Deadline deadline) {
        TempDir temp = task.context().temp();
        this.task = task;
        this.subject = subject;

        boolean forks = subject.source.language().isCFamily() && task.checker().isPresent();
        Path harness = temp.write(".c", Resources.resourceBytes("cairn/stress/harness.c"));
        List<String> linked = List.of("-w", harness.toString());
        AtomicBoolean suits = new AtomicBoolean();
        task.workers()
                .map(
                        List.of(true, false),
                        schema -> schema
                                ? forks && suits.compareAndSet(false, addSchema(linked, test, deadline))
                                : quickFlags.addAll(
                                        PrecompiledHeaders.flagsForMutants(subject.source, task.runSettings(), temp)));
        for (Mutant mutant : subject.mutants) {
            batches.computeIfAbsent(
                    mutant,
                    alone -> suits.get()
                            ? new HarnessBatch(
                                    task, compiling(subject.mutatedBy(mutant), quickFlags, linked), Map.of(), Map.of())
                            : plain(subject.mutatedBy(mutant)));
        }
    }

    /** Leaves out the mutants that the compiler complains of, and tries again. Returns whether the harness works. */
    private boolean addSchema(List<String> linked, SolvedTest test, Deadline deadline) {
        Set<Mutant> mutants = new LinkedHashSet<>(subject.mutants);
        for (int tries = 1; !deadline.hasPassed(); tries++) {
            MutantSchema schema = new MutantSchema(subject, mutants);
            PlainBatch compiled = compiling(schema.source, List.of(), linked);
            Batch batch = new HarnessBatch(task, compiled, schema.numbers, schema.siteNumbers);
            if (batch.compiles()
                    && batch.run(List.of(UNCHANGED), List.of(test), deadline)
                            .equals(new Batch.Outcome(Map.of(), true))) {
                schema.numbers.keySet().forEach(mutant -> batches.put(mutant, batch));
                return true;
            }
            Optional<Set<Mutant>> blamed = compiled.program().compileError().map(schema::mutantsWithErrors);
            batch.close();
            if (blamed.isEmpty() || schema.numbers.isEmpty()) {
                return false;
            }
            mutants.removeAll(blamed.get().isEmpty() || tries == MOST_SCHEMA_TRIES ? subject.mutants : blamed.get());
        }
        return false;
    }

    /** The harness watches each mutant's memory itself, and holds the unchanged program beside it. */
    private PlainBatch compiling(Source source, List<String> header, List<String> harness) {
        RunSettings rules =
                task.runSettings().withMoreFlags(source.language(), header).withMoreFlags(source.language(), harness);
        return new PlainBatch(
                task, source, rules.withLimits(rules.timeMillis(), (harness.isEmpty() ? 1 : 2) * rules.memoryMib()));
    }

    /** A source as a judge would compile it. The caller closes it. */
    PlainBatch plain(Source source) {
        return compiling(source, quickFlags, List.of());
    }

    Batch of(Mutant mutant) {
        return requireNonNull(batches.get(mutant));
    }

    @Override
    public void close() {
        Set.copyOf(batches.values()).forEach(Batch::close);
    }
}
