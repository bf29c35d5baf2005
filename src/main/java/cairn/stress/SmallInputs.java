package cairn.stress;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Dice;
import cairn.exec.source.SourceText;
import cairn.generate.CaseEnumerator;
import cairn.generate.CaseMutator;
import cairn.generate.CaseReplayer;
import cairn.generate.GeneratorOptions;
import cairn.generate.ValueMutator;
import cairn.input.CaseValues;
import cairn.stress.CandidateInput.Origin;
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

/** An endless supply of small inputs: first every valid case, if those are few, and then random cases and mutations of earlier ones. */
final class SmallInputs {
    /** The choices for the most items in a case, and for the spread of its numbers. Repeats make a choice more likely. */
    private static final long[] ITEMS = {1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 10, 12, 16, 24, 40, 100};

    private static final long[] SPREADS = {
        1, 2, 3, 4, 6, 10, 10, 20, 50, 100, 1000, 1L << 17, 1L << 33, Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE
    };

    private static final Pattern NUMBER = Pattern.compile("\\b([0-9]{1,18}|[0-9]e[0-9]|[0-9]e1[0-7])(?:LL|ll|L)?\\b");
    private static final Pattern STRING = Pattern.compile("[\"']([^\"'\\\\%\\s]{1,30})[\"']");
    private static final int MAX_CASES_PER_FILE = 30;
    private static final int MAX_CORPUS_SIZE = 300;
    private static final int MAX_CORPUS_WEIGHT = 400;

    /** The number of valid cases, or 0 if they are too many to enumerate. */
    final int validCases;

    private final CandidateInputs inputs;
    private final CaseReplayer<?> replayer;
    private final Dice dice;
    private final CaseMutator mutator;
    private final List<CaseValues> samples;
    private final Deque<CandidateInput> queue = new ArrayDeque<>();

    /** The earlier cases to mutate: one for each kind of answer at each order of size. */
    private final List<CaseValues> corpus = new ArrayList<>();

    private final Set<String> corpusKinds = new HashSet<>();

    /** The numbers and strings in {@code sources} are put into mutated cases. */
    SmallInputs(CandidateInputs inputs, List<SourceText> sources, long seed) {
        this.inputs = inputs;
        this.replayer = inputs.replayer;
        this.dice = Dice.named(seed, "small inputs");
        this.samples = inputs.format.sampleCases();
        Stream<Long> numbers = literals(sources, NUMBER).map(number -> new BigDecimal(number).longValue());
        ValueMutator values = new ValueMutator(replayer, inputs.generator, replayer.limits());
        this.mutator = new CaseMutator(
                values, numbers.toList(), literals(sources, STRING).toList());
        List<CaseValues> all = inputs.task.inputRules().trustsFormat()
                ? inputs.guarded(() -> CaseEnumerator.allCases(inputs.generator))
                : List.of();
        this.validCases = all.size();
        replayer.pack(all).forEach(file -> queue.add(CandidateInput.of(Origin.ENUMERATED, replayer.asFile(file))));
        inputs.small(dice.next()).forEach(file -> queue.add(CandidateInput.small(file)));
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
        return inputs.guarded(() -> Stream.generate(this::next).limit(count).toList());
    }

    private CandidateInput next() {
        if (!queue.isEmpty()) {
            return queue.remove();
        }
        boolean mutate = dice.below(3) == 0 && inputs.generator.mayEdit() && samples.size() + corpus.size() > 0;
        long items = ITEMS[dice.below(ITEMS.length)];
        long spread = SPREADS[dice.below(SPREADS.length)];
        List<CaseValues> cases = new ArrayList<>();
        for (long left = dice.between(1, Math.min(MAX_CASES_PER_FILE, inputs.maxCases())); left > 0; left--) {
            (mutate ? mutatedCase() : randomCase(items, spread)).ifPresent(cases::add);
        }
        Optional<List<CaseValues>> file =
                replayer.pack(cases).stream().findFirst().flatMap(replayer::asFile);
        return CandidateInput.of(mutate ? Origin.MUTATED : Origin.SMALL, file);
    }

    private Optional<CaseValues> randomCase(long items, long spread) {
        return inputs.randomCase(GeneratorOptions.random(items, spread), dice).map(values -> {
            List<CaseValues> variations = dice.flip() ? List.of() : inputs.variations(values);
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
