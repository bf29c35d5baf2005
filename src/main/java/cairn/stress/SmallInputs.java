package cairn.stress;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.api.Dice;
import cairn.api.Variable;
import cairn.exec.source.SourceText;
import cairn.generate.CaseEnumerator;
import cairn.generate.CaseGenerator;
import cairn.generate.CaseMutator;
import cairn.generate.CaseReplayer;
import cairn.generate.GeneratorOptions;
import cairn.generate.ValueMutator;
import cairn.input.CaseValues;
import cairn.problem.Task;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** An endless supply of small files: every case there is if those are few, and otherwise drawn ones beside edits of earlier ones. */
final class SmallInputs {
    private static final List<Long> ITEMS =
            List.of(1L, 2L, 3L, 3L, 4L, 4L, 5L, 5L, 6L, 6L, 7L, 8L, 8L, 10L, 12L, 16L, 24L, 40L, 100L);
    private static final List<Long> SPREADS = List.of(
            1L,
            2L,
            3L,
            4L,
            6L,
            10L,
            10L,
            20L,
            50L,
            100L,
            1000L,
            1L << 17,
            1L << 33,
            Long.MAX_VALUE,
            Long.MAX_VALUE,
            Long.MAX_VALUE);

    private static final int MOST_CASES_A_FILE = 30;
    private static final int MOST_KEPT = 300;
    private static final int HEAVIEST_KEPT = 400;

    /** All the valid cases, or none if they are too many. */
    final List<CaseValues> domain;

    private final Task task;
    private final CaseGenerator drawer;
    private final CaseReplayer<?> replay;
    private final Dice dice;
    private final CaseMutator edits;
    private final List<CaseValues> samples;
    private final Deque<CandidateInput> first = new ArrayDeque<>();

    /** A case for each kind of answer, and for each order of size. */
    private final List<CaseValues> kept = new ArrayList<>();

    private final Set<String> kinds = new HashSet<>();

    SmallInputs(CandidateInputs files, List<SourceText> sources, long seed) {
        this.task = files.task;
        this.drawer = files.drawer;
        this.replay = task.requireFormat().replayer();
        this.dice = Dice.named(seed, "small inputs");
        this.samples = task.requireFormat().sampleCases();
        this.edits =
                new CaseMutator(new ValueMutator(replay, drawer, task.limits()), numbersIn(sources), wordsIn(sources));
        this.domain = !task.inputRules().trustsFormat()
                ? List.of()
                : task.code().onFile("a drawn input", () -> CaseEnumerator.allCases(drawer));
        replay.pack(domain)
                .forEach(file -> first.add(CandidateInput.of(CandidateInput.Way.WHOLE_DOMAIN, replay.asFile(file))));
        files.small(dice.next()).forEach(file -> first.add(CandidateInput.drawn(file)));
        samples.forEach(
                sample -> first.add(CandidateInput.of(CandidateInput.Way.EDITED, replay.asFile(List.of(sample)))));
    }

    private static List<Long> numbersIn(List<SourceText> sources) {
        return literals(sources, "\\b([0-9]{1,18}|[0-9]e[0-9]|[0-9]e1[0-7])(?:LL|ll|L)?\\b")
                .map(number -> new BigDecimal(number).longValue())
                .toList();
    }

    private static List<String> wordsIn(List<SourceText> sources) {
        return literals(sources, "[\"']([^\"'\\\\%\\s]{1,30})[\"']").toList();
    }

    private static Stream<String> literals(List<SourceText> sources, String pattern) {
        return sources.stream()
                .flatMap(source ->
                        Pattern.compile(pattern).matcher(source.withStrings).results())
                .map(literal -> literal.group(1))
                .distinct()
                .limit(200);
    }

    List<CandidateInput> next(int count) {
        return task.code()
                .onFile(
                        "a drawn input",
                        () -> Stream.generate(this::next).limit(count).toList());
    }

    private CandidateInput next() {
        if (!first.isEmpty()) {
            return first.remove();
        }
        boolean edit = dice.below(3) == 0 && drawer.mayEdit() && samples.size() + kept.size() > 0;
        long items = dice.pick(ITEMS);
        long spread = dice.pick(SPREADS);
        long cases = dice.between(
                1, Math.min(MOST_CASES_A_FILE, task.limits().of(Variable.T).max()));
        List<CaseValues> file = LongStream.range(0, cases)
                .mapToObj(each -> edit ? edited() : drawn(items, spread))
                .flatMap(Optional::stream)
                .toList();
        return CandidateInput.of(
                edit ? CandidateInput.Way.EDITED : CandidateInput.Way.DRAWN,
                replay.pack(file).stream().findFirst().flatMap(replay::asFile));
    }

    /** The problem's own variations keep what chance rarely hits, such as a xor of 0. */
    private Optional<CaseValues> drawn(long items, long spread) {
        return CandidateInputs.drawn(task, drawer, GeneratorOptions.random(items, spread), dice)
                .map(tape -> {
                    List<CaseValues> variations = dice.flip()
                            ? List.of()
                            : task.requireFormat()
                                    .smaller(tape)
                                    .limit(12)
                                    .flatMap(Optional::stream)
                                    .toList();
                    return variations.isEmpty() ? tape : dice.pick(variations);
                });
    }

    private Optional<CaseValues> edited() {
        CaseValues tape = earlier();
        boolean changed = false;
        for (int left = 1 + dice.below(4); left > 0; left--) {
            Optional<CaseValues> next = edits.mutate(tape, earlier(), dice);
            changed |= next.isPresent();
            tape = next.orElse(tape);
        }
        return changed ? Optional.of(tape) : Optional.empty();
    }

    private CaseValues earlier() {
        return dice.pick(kept.isEmpty() || (!samples.isEmpty() && dice.below(4) == 0) ? samples : kept);
    }

    /** Keeps a file's last case if its answer is of a new kind. A long number counts by its length, or numbers would crowd out all else. */
    void heard(List<CaseValues> file, byte[] answer) {
        CaseValues last = file.get(file.size() - 1);
        if (kept.size() < MOST_KEPT && last.weight() <= HEAVIEST_KEPT) {
            String line = new String(answer, ISO_8859_1).strip();
            line = line.substring(line.lastIndexOf('\n') + 1);
            String kind = line.length() <= 1 || line.matches("[A-Za-z ]{1,12}")
                    ? line
                    : line.startsWith("-") + " " + Math.min(20, line.length());
            if (kinds.add(kind + " " + Long.numberOfLeadingZeros(last.weight()))) {
                kept.add(last);
            }
        }
    }
}
