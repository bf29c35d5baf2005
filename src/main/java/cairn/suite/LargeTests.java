package cairn.suite;

import cairn.generate.CaseGenerator;
import cairn.generate.PlannedTest;
import cairn.generate.RelaxedOptions;
import cairn.input.BrokenRuleException;
import cairn.input.finding.InvalidInputException;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.support.io.DataFile;
import cairn.support.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws planned tests. One whose answer too many others have is drawn again, with other scales for what its name leaves open. */
final class LargeTests {
    /** Once the largest tests have taken this much, further shapes are drawn smaller. */
    private static final long MOST_BYTES = 160_000_000;
    /** The batches have a fixed size, so that what is drawn does not depend on the number of workers. */
    private static final int BATCH = 4;

    private static final int TRIES_A_TEST = 3;

    /** The values and letters that may be thrown away for tests that still fall far short of their sizes. */
    private static final long MOST_WASTED = 6_000_000;
    /** After so many further draws in a row that changed no answer, there is no more hope of one. */
    private static final int PATIENCE = 12;

    /** A test, or what kept it from being drawn. */
    record Drawn(Optional<BuiltTest> test, RelaxedOptions concessions, String obstacle) {}

    private final TestMaker maker;
    private final Task task;
    private final Map<String, Integer> answers = new HashMap<>();
    private int answered;
    private int inVain;

    LargeTests(TestMaker maker) {
        this.maker = maker;
        this.task = maker.task;
    }

    private record Picked(Drawn drawn, int furtherDraws, boolean helped) {}

    /** As many are drawn at a stretch as the room that is left is sure to take, since workers wait for each other at its end. */
    List<Drawn> drawAll(List<PlannedTest> planned, Workers workers) {
        List<Drawn> all = new ArrayList<>();
        while (all.size() < planned.size() && !isHopeless(all)) {
            LongSummaryStatistics bytes = all.stream()
                    .mapToLong(drawn ->
                            drawn.test.map(test -> test.input().bytes()).orElse(0L))
                    .summaryStatistics();
            long fitting = all.isEmpty() || all.stream().anyMatch(drawn -> drawn.concessions.isUndersized())
                    ? 0
                    : (MOST_BYTES - bytes.getSum()) / (bytes.getMax() + 1);
            List<PlannedTest> stretch = planned.stream()
                    .skip(all.size())
                    .limit(BATCH * Math.max(1, fitting / BATCH))
                    .map(test -> bytes.getSum() > MOST_BYTES ? test.smaller() : test)
                    .toList();
            List<Drawn> first = workers.map(stretch, this::draw);
            for (int from = 0; from < stretch.size(); from += BATCH) {
                workers.map(
                                IntStream.range(from, Math.min(stretch.size(), from + BATCH))
                                        .boxed()
                                        .toList(),
                                i -> pick(stretch.get(i), first.get(i)))
                        .forEach(picked -> all.add(counted(picked)));
            }
        }
        return all;
    }

    /** A rule that has kept most tests small, at a great cost, will do the same to the others. */
    private static boolean isHopeless(List<Drawn> all) {
        List<RelaxedOptions> small = all.stream()
                .map(Drawn::concessions)
                .filter(RelaxedOptions::isUndersized)
                .toList();
        return 2 * small.size() > all.size()
                && small.stream().mapToLong(RelaxedOptions::wasted).sum() > MOST_WASTED;
    }

    private Drawn counted(Picked picked) {
        picked.drawn
                .test
                .flatMap(test -> kindOf(test).guess())
                .ifPresent(guess -> answers.merge(guess, 1, Integer::sum));
        answered++;
        inVain = picked.helped ? 0 : inVain + picked.furtherDraws;
        return picked.drawn;
    }

    private Picked pick(PlannedTest test, Drawn first) {
        Drawn best = first;
        int tries = 0;
        boolean helped = false;
        while (tries < TRIES_A_TEST
                && inVain < PATIENCE
                && surplus(best) > 0
                && !CaseGenerator.isTooWasteful(
                        first.concessions.wasted(),
                        first.test.map(made -> made.input().bytes()).orElse(0L))
                && test.hasFreeVariables(maker.drawer().profile())) {
            Drawn other = draw(test.randomized(), test.name() + " again " + ++tries);
            if (other.test.map(BuiltTest::name).equals(best.test.map(BuiltTest::name))
                    && surplus(other) < surplus(best)) {
                best = other;
                helped = true;
            }
        }
        return new Picked(best, tries, helped);
    }

    /** By how many the tests so far have more than their share of this one's answer. A word may have half, and a number a sixth. */
    private int surplus(Drawn drawn) {
        if (drawn.test.isEmpty() || task.checker().isEmpty()) {
            return 0;
        }
        AnswerKind kind = kindOf(drawn.test.get());
        int others = kind.guess().map(guess -> answers.getOrDefault(guess, 0)).orElse(0);
        return Math.max(0, others - Math.max(1, answered / (kind.isWord() ? 2 : 6)));
    }

    static AnswerKind kindOf(BuiltTest test) {
        return AnswerKind.of(
                DataFile.of(test.input().path()), DataFile.of(test.output().path()));
    }

    /** Some judges refuse an empty answer file, so chance gets a few tries to ask something. */
    Drawn draw(PlannedTest test) {
        Drawn drawn = draw(test, test.name());
        for (int again = 1;
                again < 6
                        && drawn.test
                                .filter(made -> made.output().bytes() == 0
                                        && made.input().bytes() < 1 << 16)
                                .isPresent();
                again++) {
            drawn = draw(test, test.name() + again);
        }
        return drawn;
    }

    private Drawn draw(PlannedTest test, String chance) {
        try {
            Path input = maker.temp.newFile(".in");
            RelaxedOptions concessions = maker.draw(test.name(), test.options(), chance, input);
            PlannedTest drawn = test.asDrawn(concessions);
            BuiltTest built = maker.finish(new BuiltTest.Label(test.name(), drawn.purpose()), input);
            return new Drawn(
                    Optional.of(built.labelled(new BuiltTest.Label(drawn.name(), drawn.purpose()))),
                    concessions,
                    concessions.sizeCause());
        } catch (BrokenRuleException broken) {
            return new Drawn(Optional.empty(), new RelaxedOptions(), RelaxedOptions.describe(broken));
        } catch (InvalidInputException invalid) {
            // A format that counts things in fields of its own may be misled by an item that was drawn again.
            return new Drawn(
                    Optional.empty(),
                    new RelaxedOptions(),
                    "the fault \"" + invalid.report().worst().message() + "\"");
        }
    }
}
