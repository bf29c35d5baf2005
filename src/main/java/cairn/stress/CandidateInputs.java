package cairn.stress;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Variable;
import cairn.exec.source.SourceText;
import cairn.generate.CaseEnumerator;
import cairn.generate.CaseGenerator;
import cairn.generate.CaseMutator;
import cairn.generate.CaseReplayer;
import cairn.generate.GeneratorOptions;
import cairn.generate.PlannedTest;
import cairn.generate.RoundRobin;
import cairn.generate.TestPlan;
import cairn.generate.ValueMutator;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.problem.CaseFormat;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.store.BuiltTest;
import cairn.stress.CandidateInput.Origin;
import cairn.suite.TestMaker;
import cairn.support.Lists;
import cairn.support.io.TempDir;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/** Generates random inputs to try a solution on: single cases, a round of small files, or files of full size. */
public final class CandidateInputs {
    /** The stages of a round of small files: the most items in a case, and the most bits in a number. */
    private static final int[][] STAGES = {
        {1, 2}, {2, 2}, {3, 3}, {4, 2}, {4, 4}, {2, 7}, {6, 3}, {3, 12}, {2, 20}, {3, 34}, {3, 62}, {10, 3}, {8, 6},
        {12, 62}, {20, 5}, {50, 8}, {200, 62}
    };

    private static final int CASES_PER_STAGE = 40;
    private static final int FILES_PER_STAGE = 8;
    private static final int MAX_VARIATIONS = 12;
    private static final int MIXED_PER_ROUND = 12;

    final Task task;
    final CaseFormat<?> format;
    final CaseReplayer<?> replayer;
    final CaseGenerator generator;

    public CandidateInputs(Task task) {
        this.task = task;
        this.format = task.requireFormat();
        this.replayer = format.replayer();
        this.generator = format.generator();
    }

    /** Endless rounds of the automatic tests' shapes and the problem's own tests, each round with a new seed. */
    public Stream<CandidateInput> large(long seed) {
        TestPlan plan = new TestPlan(generator);
        List<PlannedTest> corners = plan.cornerCases();
        // Three corner cases come first, and the others after the first eight files.
        int early = Math.min(3, corners.size());
        List<PlannedTest> planned = new ArrayList<>(corners.subList(0, early));
        planned.addAll(plan.shaped());
        planned.addAll(Math.min(planned.size(), 8), corners.subList(early, corners.size()));
        Dice dice = Dice.named(seed, "stress");
        return Stream.iterate(true, first -> false).flatMap(first -> largeRound(planned, first, dice.next()));
    }

    private Stream<CandidateInput> largeRound(List<PlannedTest> planned, boolean first, long seed) {
        List<CandidateInput> shaped =
                Lists.map(planned, test -> ofShape(test.name(), (first ? test : test.randomized()).options(), seed));
        List<TestRecipe> recipes = Lists.filter(
                task.tests().recipes(), each -> first || each.input().isEmpty());
        List<CandidateInput> own = Lists.map(
                recipes, recipe -> new CandidateInput(Origin.LARGE, recipe.name(), () -> casesOf(recipe, seed)));
        List<CandidateInput> mixed = new ArrayList<>();
        for (int i = 0; i < MIXED_PER_ROUND; i++) {
            long spread = i % 3 == 2 ? 1000 : Long.MAX_VALUE;
            mixed.add(ofShape("mixed shapes", GeneratorOptions.random(Long.MAX_VALUE, spread), seed + i));
        }
        return RoundRobin.twoForOne(shaped, RoundRobin.of(List.of(own, mixed))).stream();
    }

    private CandidateInput ofShape(String name, GeneratorOptions options, long seed) {
        return new CandidateInput(
                Origin.LARGE, name, () -> format.generateCases(generator, options, Dice.named(seed, name)));
    }

    private Optional<List<CaseValues>> casesOf(TestRecipe recipe, long seed) {
        try (TempDir temp = new TempDir()) {
            Stream<BuiltTest> tests = new TestMaker(task, seed, temp).make(recipe).tests().stream();
            return tests.findFirst().map(test -> format.casesIn(test.solved().input()));
        }
    }

    /** One round of files of random cases and their {@link #variations}, from tiny to medium. */
    public List<List<CaseValues>> small(long seed) {
        return guarded(() -> {
            Dice dice = new Dice(seed);
            List<List<CaseValues>> files = new ArrayList<>();
            Set<String> seen = new HashSet<>();
            for (int[] stage : STAGES) {
                List<CaseValues> cases = simplestFirst(stage(dice, stage[0], stage[1]).stream(), seen);
                dice.shuffled(replayer.pack(cases)).stream()
                        .limit(FILES_PER_STAGE)
                        .forEach(file -> replayer.asFile(file).ifPresent(files::add));
            }
            return files;
        });
    }

    /** Sorts cases, and leaves out those whose text is in {@code seen}. Adds the texts of the others to it. */
    List<CaseValues> simplestFirst(Stream<CaseValues> cases, Set<String> seen) {
        return cases.filter(values -> seen.add(format.text(List.of(values))))
                .sorted(ShrinkMoves.SIMPLEST_FIRST)
                .toList();
    }

    private List<CaseValues> stage(Dice dice, int items, int bits) {
        List<CaseValues> cases = new ArrayList<>();
        long count = items > 20 ? FILES_PER_STAGE : Math.min(CASES_PER_STAGE, FILES_PER_STAGE * maxCases());
        long spread = bits > 60 ? Long.MAX_VALUE : 1L << bits;
        try {
            for (int i = 0; i < count; i++) {
                CaseValues values = generator.oneCase(GeneratorOptions.random(items, spread), dice);
                cases.add(values);
                cases.addAll(variations(values));
            }
        } catch (BrokenRuleException notAtThisSize) {
            // The stage keeps the cases that it has so far.
        }
        return cases;
    }

    /** The problem's own variations on a case. They keep properties that random cases rarely have, such as a xor of 0. */
    private List<CaseValues> variations(CaseValues values) {
        return format.smaller(values)
                .limit(MAX_VARIATIONS)
                .flatMap(Optional::stream)
                .toList();
    }

    /** The most cases that a file may have. */
    long maxCases() {
        return task.limits().of(Variable.T).max();
    }

    /** The simplest case that the generator can make. */
    Optional<CaseValues> simplestCase() {
        GeneratorOptions options =
                generator.customGenerator().isPresent() ? GeneratorOptions.random(1, 1) : new GeneratorOptions();
        task.limits().variables().stream()
                .filter(variable -> !(variable.kind() instanceof Kind.Real))
                .forEach(variable -> options.limit(variable, 1, 1));
        return randomCase(options, new Dice(0));
    }

    /** A random case, or empty if the format's rules cannot be met with these options. */
    Optional<CaseValues> randomCase(GeneratorOptions options, Dice dice) {
        try {
            return Optional.of(guarded(() -> generator.oneCase(options, dice)));
        } catch (BrokenRuleException broken) {
            return Optional.empty();
        }
    }

    /** Does work that calls the setter's Java, so that a failure or a hang of that is reported as a jury error. */
    <T> T guarded(IOSupplier<T> work) {
        return task.code().onFile("a drawn input", work);
    }

    /** An endless supply of small inputs: first every valid case, if those are few, and then random cases and mutations of earlier ones. */
    final class SmallInputs {
        /** The choices for the most items in a case, and for the spread of its numbers. Repeats make a choice more likely. */
        private static final long[] ITEMS = {1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 10, 12, 16, 24, 40, 100};

        private static final long[] SPREADS = {
            1, 2, 3, 4, 6, 10, 10, 20, 50, 100, 1000, 1L << 17, 1L << 33, Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE
        };

        private static final Pattern NUMBER =
                Pattern.compile("\\b([0-9]{1,18}|[0-9]e[0-9]|[0-9]e1[0-7])(?:LL|ll|L)?\\b");
        private static final Pattern STRING = Pattern.compile("[\"']([^\"'\\\\%\\s]{1,30})[\"']");
        private static final int MAX_CASES_PER_FILE = 30;
        private static final int MAX_CORPUS_SIZE = 300;
        private static final int MAX_CORPUS_WEIGHT = 400;

        /** The number of valid cases, or 0 if they are too many to enumerate. */
        final int validCases;

        private final Dice dice;
        private final CaseMutator mutator;
        private final List<CaseValues> samples;
        private final Deque<CandidateInput> queue = new ArrayDeque<>();

        /** The earlier cases to mutate: one for each kind of answer at each order of size. */
        private final List<CaseValues> corpus = new ArrayList<>();

        private final Set<String> corpusKinds = new HashSet<>();

        /** The numbers and strings in {@code sources} are put into mutated cases. */
        SmallInputs(List<SourceText> sources, long seed) {
            this.dice = Dice.named(seed, "small inputs");
            this.samples = format.sampleCases();
            Stream<Long> numbers = literals(sources, NUMBER).map(number -> new BigDecimal(number).longValue());
            ValueMutator values = new ValueMutator(replayer, generator, replayer.limits());
            this.mutator = new CaseMutator(
                    values, numbers.toList(), literals(sources, STRING).toList());
            List<CaseValues> all =
                    task.inputRules().trustsFormat() ? guarded(() -> CaseEnumerator.allCases(generator)) : List.of();
            this.validCases = all.size();
            replayer.pack(all).forEach(file -> queue.add(CandidateInput.of(Origin.ENUMERATED, replayer.asFile(file))));
            small(dice.next()).forEach(file -> queue.add(CandidateInput.small(file)));
            samples.forEach(sample -> queue.add(CandidateInput.of(Origin.MUTATED, replayer.asFile(List.of(sample)))));
        }

        private static Stream<String> literals(List<SourceText> sources, Pattern pattern) {
            return sources.stream()
                    .flatMap(source -> pattern.matcher(source.withStrings).results())
                    .map(literal -> literal.group(1))
                    .distinct()
                    .limit(200);
        }

        List<CandidateInput> next(int count) {
            return guarded(() -> Stream.generate(this::next).limit(count).toList());
        }

        private CandidateInput next() {
            if (!queue.isEmpty()) {
                return queue.remove();
            }
            boolean mutate = dice.below(3) == 0 && generator.mayEdit() && samples.size() + corpus.size() > 0;
            long items = ITEMS[dice.below(ITEMS.length)];
            long spread = SPREADS[dice.below(SPREADS.length)];
            List<CaseValues> cases = new ArrayList<>();
            for (long left = dice.between(1, Math.min(MAX_CASES_PER_FILE, maxCases())); left > 0; left--) {
                (mutate ? mutatedCase() : variedCase(items, spread)).ifPresent(cases::add);
            }
            Optional<List<CaseValues>> file =
                    replayer.pack(cases).stream().findFirst().flatMap(replayer::asFile);
            return CandidateInput.of(mutate ? Origin.MUTATED : Origin.SMALL, file);
        }

        private Optional<CaseValues> variedCase(long items, long spread) {
            return randomCase(GeneratorOptions.random(items, spread), dice).map(values -> {
                List<CaseValues> variations = dice.flip() ? List.of() : variations(values);
                return variations.isEmpty() ? values : dice.pick(variations);
            });
        }

        /** An earlier case after up to four mutations, or empty if none of them gave a valid case. */
        private Optional<CaseValues> mutatedCase() {
            CaseValues original = earlierCase();
            CaseValues mutated = null;
            for (int left = 1 + dice.below(4); left > 0; left--) {
                mutated = mutator.mutate(requireNonNullElse(mutated, original), earlierCase(), dice)
                        .orElse(mutated);
            }
            return Optional.ofNullable(mutated);
        }

        private CaseValues earlierCase() {
            return dice.pick(corpus.isEmpty() || (!samples.isEmpty() && dice.below(4) == 0) ? samples : corpus);
        }

        /** Adds a file's last case to the corpus if its answer is of a new kind. Numbers count by length, or they would fill the corpus. */
        void recordAnswer(List<CaseValues> file, byte[] answer) {
            CaseValues last = file.get(file.size() - 1);
            if (corpus.size() < MAX_CORPUS_SIZE && last.weight() <= MAX_CORPUS_WEIGHT) {
                String text = new String(answer, ISO_8859_1).strip();
                String line = text.substring(text.lastIndexOf('\n') + 1);
                boolean isWord = line.length() <= 1 || line.matches("[A-Za-z ]{1,12}");
                String kind = isWord ? line : line.startsWith("-") + " " + Math.min(20, line.length());
                if (corpusKinds.add(kind + " " + Long.numberOfLeadingZeros(last.weight()))) {
                    corpus.add(last);
                }
            }
        }
    }
}
