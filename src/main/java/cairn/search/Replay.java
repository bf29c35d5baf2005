package cairn.search;

import cairn.api.Framing;
import cairn.api.Input;
import cairn.api.Output;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.io.DataFile;
import cairn.io.Unwind;
import cairn.plugin.PosedProblem;
import cairn.text.CaseWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * Makes valid cases of any problem without knowing it, by feeding chosen numbers to its format. Whatever the format
 * reads without complaint is a case.
 */
public final class Replay<C> {
    /** A valid case, with its numbers and the variable of each. */
    static final class Case<C> {
        final C value;
        final long[] numbers;
        final List<Variable> variables;
        private final double magnitude;

        private Case(C value, long[] numbers, List<Variable> variables) {
            this.value = value;
            this.numbers = numbers;
            this.variables = variables;
            double sum = 0;
            for (long number : numbers) {
                sum += Math.abs((double) number);
            }
            this.magnitude = sum;
        }

        /** Fewer numbers are simpler, and then smaller ones. */
        static int bySimplicity(Case<?> a, Case<?> b) {
            int order = Integer.compare(a.numbers.length, b.numbers.length);
            return order != 0 ? order : Double.compare(a.magnitude, b.magnitude);
        }
    }

    /** Chooses the number at an index, given the range that it must lie in. */
    @FunctionalInterface
    interface Chooser {
        long choose(int index, Variable variable, Range range);
    }

    private static final class Invalid extends Unwind {
        private static final long serialVersionUID = 1;

        Invalid() {
            super("an invalid case");
        }
    }

    private final PosedProblem<C> posed;
    private final Map<Variable, Range> ranges = new HashMap<>();

    /** Whether some rule is the reader's to check: a sum over the file, or a ceiling that the format does not name. */
    private boolean readerDecides;

    public Replay(PosedProblem<C> posed) {
        this.posed = posed;
        posed.limits()
                .variables()
                .forEach(variable -> ranges.put(variable, posed.limits().of(variable)));
        readerDecides =
                ranges.keySet().stream().anyMatch(variable -> variable.sumOf().isPresent());
    }

    Optional<Case<C>> choose(Chooser chooser) {
        Feed feed = new Feed(chooser);
        try {
            C value = posed.format().read(feed);
            return Optional.of(new Case<>(value, feed.numbers.build().toArray(), feed.variables));
        } catch (Invalid invalid) {
            return Optional.empty();
        }
    }

    /** The case that these numbers spell, if they spell one and no more. */
    Optional<Case<C>> read(long[] numbers) {
        return choose((index, variable, range) -> {
                    if (index == numbers.length) {
                        throw new Invalid();
                    }
                    return numbers[index];
                })
                .filter(c -> c.numbers.length == numbers.length);
    }

    /** The case with its numbers, if it is within the limits. */
    Optional<Case<C>> of(C c) {
        return read(numbersOf(c));
    }

    /** How many numbers a case has. */
    public int length(C c) {
        LongSummaryStatistics seen = new LongSummaryStatistics();
        forEachNumber(c, seen);
        return (int) seen.getCount();
    }

    private long[] numbersOf(C c) {
        LongStream.Builder numbers = LongStream.builder();
        forEachNumber(c, numbers);
        return numbers.build().toArray();
    }

    private void forEachNumber(C c, LongConsumer numbers) {
        posed.format().write(c, new Output() {
            @Override
            public void number(long value) {
                numbers.accept(value);
            }

            @Override
            public void endLine() {}
        });
    }

    /** Packs cases in order into as few files as the limits allow. One that cannot share a file stands alone. */
    public List<List<C>> pack(List<C> cases) {
        List<List<C>> files = new ArrayList<>();
        Map<Variable, Long> sums = new HashMap<>();
        for (C c : cases) {
            Map<Variable, Long> adds = sums(c);
            boolean fits = !files.isEmpty()
                    && files.get(files.size() - 1).size()
                            < posed.limits().of(Variable.T).max()
                    && adds.entrySet().stream()
                            .allMatch(add -> sums.getOrDefault(add.getKey(), 0L) + add.getValue()
                                    <= posed.limits().of(add.getKey()).max());
            if (!fits) {
                files.add(new ArrayList<>());
                sums.clear();
            }
            files.get(files.size() - 1).add(c);
            adds.forEach((total, add) -> sums.merge(total, add, Long::sum));
        }
        return files;
    }

    /** What the case adds to each limited sum. */
    private Map<Variable, Long> sums(C c) {
        Map<Variable, Long> sums = new HashMap<>();
        for (Variable total : ranges.keySet()) {
            total.sumOf()
                    .ifPresent(count -> of(c).ifPresent(read -> {
                        for (int i = 0; i < read.numbers.length; i++) {
                            if (read.variables.get(i).equals(count)) {
                                sums.merge(total, read.numbers[i], Long::sum);
                            }
                        }
                    }));
        }
        return sums;
    }

    /** Valid cases as a valid file: the last is repeated if the limits ask for more. Nothing if that cannot work. */
    public Optional<List<C>> asFile(List<C> cases) {
        Range counts = posed.limits().of(Variable.T);
        if (cases.isEmpty() || cases.size() > counts.max()) {
            return Optional.empty();
        }
        List<C> file = new ArrayList<>(cases);
        while (file.size() < counts.min()) {
            file.add(cases.get(cases.size() - 1));
        }

        boolean valid = !readerDecides
                || DataFile.of("", CaseWriter.file(posed.format(), file))
                        .read(posed::validate)
                        .isValid();
        return valid ? Optional.of(file) : Optional.empty();
    }

    private final class Feed implements Input {
        private final Chooser chooser;
        private final LongStream.Builder numbers = LongStream.builder();
        private final List<Variable> variables = new ArrayList<>();
        private final Map<Variable, Long> latest = new HashMap<>();

        Feed(Chooser chooser) {
            this.chooser = chooser;
        }

        @Override
        public int count(Variable variable) {
            return (int) number(variable, Integer.MAX_VALUE);
        }

        @Override
        public long number(Variable variable, long named) {
            long atMost = named;
            Optional<Variable> ceiling = posed.limits().ceiling(variable);
            if (named == Long.MAX_VALUE && ceiling.isPresent()) {
                atMost = latest.getOrDefault(ceiling.get(), named);
                readerDecides = true;
            }
            Range range = ranges.computeIfAbsent(variable, posed.limits()::of);
            require(atMost >= range.min(), "");
            Range allowed = atMost >= range.max() ? range : new Range(range.min(), atMost);
            long value = chooser.choose(variables.size(), variable, allowed);
            boolean endsTheFile =
                    value == 0 && variables.isEmpty() && posed.format().framing() == Framing.ENDED_BY_ZERO;
            require(allowed.contains(value) && !endsTheFile, "");
            numbers.add(value);
            variables.add(variable);
            latest.put(variable, value);
            return value;
        }

        @Override
        public void endLine() {}

        @Override
        public void require(boolean holds, String rule) {
            if (!holds) {
                throw new Invalid();
            }
        }
    }
}
