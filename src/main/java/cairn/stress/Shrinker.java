package cairn.stress;

import cairn.api.Dice;
import cairn.generate.CaseReplayer;
import cairn.generate.EditableCase;
import cairn.generate.GeneratorOptions;
import cairn.input.CaseValues;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.support.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shrinks a counterexample: makes its file as simple as possible, while it stays valid and the solution still fails. */
final class Shrinker {
    /** A crash names no case, so a file is split into this many parts. Parts that pass are cheap to try; a hang is not. */
    private static final int PARTS = 8;

    /** A case of at most this many values is readable as it is. */
    private static final int SHORT_CASE = 8;

    private static final int VALUES_PER_BATCH = 20_000;

    private final CandidateInputs inputs;
    private final CaseReplayer<?> replayer;
    private final Function<List<CaseValues>, TestResult> judge;
    private final LongPredicate mayContinue;
    private List<CaseValues> file;
    private TestResult result;
    private long weightTried;
    private boolean stopped;
    private boolean regenerated;

    /** True if the file is one case that also fails after another, so that many candidates can share a run. */
    private boolean batching;

    /** {@code mayContinue} gets the number of values and characters that have been judged so far. */
    public Shrinker(
            Task task, Function<List<CaseValues>, TestResult> judge, Counterexample start, LongPredicate mayContinue) {
        this.inputs = new CandidateInputs(task);
        this.replayer = inputs.replayer;
        this.judge = judge;
        this.mayContinue = mayContinue;
        this.file = start.cases();
        this.result = start.result();
    }

    Counterexample shrink() {
        boolean progress = true;
        while (progress) {
            dropCases();
            progress = shortenAllCases();
            batching = file.size() == 1 && inputs.maxCases() > 1 && failsAsSecondCase(file.get(0));
            for (int index = file.size() - 1; index >= 0; index--) {
                while (!stopped && simplify(index)) {
                    progress = file.size() > 1;
                }
            }
        }
        return new Counterexample(replayer.asFile(file).orElseThrow(), result, !stopped);
    }

    private void dropCases() {
        int wrong = result.caseNumber();
        if (file.size() > 1 && wrong > 0 && !tryCaseAlone(file, wrong) && wrong < file.size()) {
            tryFile(file.subList(0, wrong));
        }
        boolean narrowed = true;
        while (narrowed && file.size() > 1) {
            narrowed = parts(file).anyMatch(this::tryFile);
        }
        // By now the failure needs several cases, through state that the solution keeps between them.
        for (int run = file.size() / 2; run >= Math.max(1, file.size() / 32); run /= 2) {
            int from = 0;
            while (from < file.size()) {
                List<CaseValues> rest = new ArrayList<>(file);
                rest.subList(from, Math.min(file.size(), from + run)).clear();
                from += tryFile(rest) ? 0 : run;
            }
        }
        if (file.size() > 2 && file.stream().limit(PARTS).noneMatch(c -> tryFile(List.of(c, c)))) {
            // Perhaps only the number of cases matters.
            inputs.simplestCase()
                    .filter(c -> file.stream().anyMatch(other -> ShrinkMoves.SIMPLEST_FIRST.compare(c, other) < 0))
                    .ifPresent(c -> tryFile(Collections.nCopies(file.size(), c)));
        }
    }

    /** Removes an item from every case at once. Cases that fail only together may need to have equal lengths. */
    private boolean shortenAllCases() {
        List<CaseValues> shorter = new ArrayList<>();
        for (CaseValues values : file) {
            replayer.read(new ShrinkMoves(values, replayer.limits()).withoutFirstItem())
                    .filter(less -> less.weight() < values.weight())
                    .ifPresent(shorter::add);
        }
        return inputs.generator.mayEdit() && file.size() > 1 && shorter.size() == file.size() && tryFile(shorter);
    }

    private boolean failsAsSecondCase(CaseValues values) {
        Optional<TestResult> failure = inputs.simplestCase().flatMap(first -> failure(List.of(first, values)));
        return failure.isPresent() && failure.get().caseNumber() != 1;
    }

    /** Replaces a case of the file by a simpler one, and returns false if there is none that still fails. */
    private boolean simplify(int index) {
        if (!inputs.generator.mayEdit()) {
            return regenerate(index);
        }
        ShrinkMoves moves = new ShrinkMoves(file.get(index), replayer.limits());
        List<Optional<CaseValues>> variations =
                inputs.format.smaller(file.get(index)).toList();
        Stream<EditableCase> shorter = Stream.concat(moves.fewerItems(), moves.equalItems());
        if (tryCases(index, Stream.concat(variations.stream(), shorter.map(replayer::read)))
                || (variations.isEmpty() && regenerate(index))) {
            return true;
        }
        Stream<EditableCase> lower = Stream.concat(moves.allLower(), moves.simplerCharacters());
        return tryCases(index, Stream.concat(lower, moves.someLower()).map(replayer::read));
    }

    /** Once, for a long case that can lose no more items, looks for a failure among generated cases of growing size. */
    private boolean regenerate(int index) {
        long weight = file.get(index).weight();
        if (regenerated || (weight <= SHORT_CASE && inputs.generator.mayEdit())) {
            return false;
        }
        regenerated = true;
        return IntStream.iterate(1, size -> size < weight && !stopped, size -> size + 1 + size / 4)
                .anyMatch(size ->
                        tryCases(index, Stream.concat(inputs.format.casesOfGenerators(size), customCases(size))));
    }

    /** Cases of one size from the setter's {@code draw}, if there is one. */
    private Stream<Optional<CaseValues>> customCases(int size) {
        Dice dice = new Dice(size);
        Optional<Integer> count = inputs.generator.customGenerator().map(own -> own.isProgram() || size > 100 ? 6 : 60);
        return Stream.generate(() -> inputs.randomCase(GeneratorOptions.random(size, size), dice))
                .limit(count.orElse(0));
    }

    /** Replaces a case by the simplest of the candidates with which the file still fails. */
    private boolean tryCases(int index, Stream<Optional<CaseValues>> candidates) {
        CaseValues current = file.get(index);
        Stream<CaseValues> valid = candidates.takeWhile(any -> !stopped).flatMap(Optional::stream);
        Stream<CaseValues> simpler = valid.filter(c -> ShrinkMoves.SIMPLEST_FIRST.compare(c, current) < 0);
        if (current.weight() > VALUES_PER_BATCH) {
            // Sorting these would hold them all in memory.
            return simpler.anyMatch(c -> tryCase(index, c));
        }
        List<CaseValues> sorted = inputs.simplestFirst(simpler, new HashSet<>());
        if (!batching) {
            return sorted.stream().anyMatch(c -> tryCase(index, c));
        }
        int size = (int) Math.min(inputs.maxCases(), VALUES_PER_BATCH / current.weight());
        return Lists.chunks(sorted, size).stream().anyMatch(this::tryBatch);
    }

    private boolean tryCase(int index, CaseValues candidate) {
        List<CaseValues> changed = new ArrayList<>(file);
        changed.set(index, candidate);
        return tryFile(changed);
    }

    /** Tries many candidates in one run, and keeps the first that also fails alone. */
    private boolean tryBatch(List<CaseValues> batch) {
        if (batch.size() <= 1) {
            return tryFile(batch);
        }
        if (replayer.asFile(batch).isPresent()) {
            Optional<TestResult> failure = failure(batch);
            if (failure.isEmpty() || tryCaseAlone(batch, failure.get().caseNumber())) {
                return failure.isPresent();
            }
        }
        return parts(batch).anyMatch(this::tryBatch);
    }

    /** Tries the case with this number, from 1, as a file of its own. */
    private boolean tryCaseAlone(List<CaseValues> cases, int number) {
        return number > 0 && number <= cases.size() && tryFile(List.of(cases.get(number - 1)));
    }

    private static Stream<List<CaseValues>> parts(List<CaseValues> cases) {
        int parts = Math.min(PARTS, cases.size());
        return IntStream.range(0, parts)
                .mapToObj(i -> cases.subList(i * cases.size() / parts, (i + 1) * cases.size() / parts));
    }

    /** Keeps a candidate as the new file, and returns true, if the solution fails on it. */
    private boolean tryFile(List<CaseValues> candidate) {
        Optional<TestResult> failure = failure(candidate);
        if (failure.isPresent()) {
            file = List.copyOf(candidate);
            result = failure.get();
        }
        return failure.isPresent();
    }

    /** Judges a valid candidate. An exceeded limit never takes the place of another kind of failure, nor the reverse. */
    private Optional<TestResult> failure(List<CaseValues> candidate) {
        stopped |= !mayContinue.test(weightTried);
        if (stopped) {
            return Optional.empty();
        }
        weightTried += CandidateRunner.weight(candidate);
        boolean overLimit = result.verdict().exceedsLimit();
        return replayer.asFile(candidate)
                .map(judge)
                .filter(run -> run.failed() && run.verdict().exceedsLimit() == overLimit);
    }
}
