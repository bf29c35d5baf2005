package cairn.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Dice;
import cairn.exec.ExitReason;
import cairn.exec.FastRunner;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.source.Language;
import cairn.generate.CaseGenerator;
import cairn.generate.GeneratorOptions;
import cairn.generate.ParameterizedOptions;
import cairn.generate.shape.ShapeParameters;
import cairn.input.CaseValues;
import cairn.problem.CaseFormat;
import cairn.problem.JuryCompiler;
import cairn.support.io.TempDir;
import cairn.support.work.Deadline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/**
 * Looks for the input that makes a program work hardest. It turns the knobs of the shapes and counts the program's steps
 * at a small size, where a try takes milliseconds, and then draws the best at full size. Where steps cannot be counted,
 * CPU time at a medium size stands in.
 */
final class SlowInputSearch implements AutoCloseable {
    /** Knobs are tried by chance so many times, and the best are then turned so many times, at a size of so many values. */
    private record Stage(long values, int starts, int turns) {}

    /** The best knobs so far. All inputs of one climb are drawn with the dice of one seed. */
    private record Peak(ParameterizedOptions tuning, ShapeParameters knobs, long seed, long score) {}

    private static final List<Stage> COUNTED = List.of(new Stage(6000, 70, 130), new Stage(50_000, 0, 6));
    private static final List<Stage> TRACED = List.of(new Stage(800, 30, 60), new Stage(5000, 0, 3));
    private static final List<Stage> TIMED = List.of(new Stage(60_000, 8, 8));

    /** A program that takes this long at a small size is slow enough. */
    private static final long MOST_MILLIS = 300;

    private static final long TOO_SLOW = Long.MAX_VALUE;

    private final CaseFormat<?> cases;
    private final CaseGenerator drawer;
    private final List<ParameterizedOptions> tunings;
    private final Program program;
    private final FastRunner counter;
    private final Dice dice;
    private final Map<Long, Double> powers = new HashMap<>();
    private int climbs;
    private Optional<Peak> promising = Optional.empty();
    long tries;

    SlowInputSearch(CandidateInputs files, Program program, long seed) {
        this.cases = files.task.requireFormat();
        this.drawer = files.drawer;
        this.tunings = List.of(
                new ParameterizedOptions(drawer, false),
                new ParameterizedOptions(drawer, true),
                new ParameterizedOptions(drawer, false));
        this.program = program;
        this.counter = FastRunner.countingSteps(program);
        this.dice = Dice.named(seed, "climb");
    }

    /** Whether an input can be long enough for its shape to matter. */
    boolean hasRoom() {
        return tunings.get(0).greatestSize() >= 200;
    }

    /** Climbs once, and returns the file of full size. It starts anew, unless the last climb was new and has left the plain shapes far behind. */
    CandidateInput next(Deadline deadline) {
        Peak peak = promising.orElseGet(() ->
                new Peak(tunings.get(climbs++ % tunings.size()), new ShapeParameters(dice.next()), dice.next(), 0));

        double power = 1;
        for (Stage stage : stages()) {
            power = powers.computeIfAbsent(stage.values, this::powerFor);
            peak = peak.score == TOO_SLOW ? peak : tried(peak, peak.knobs, power);
            for (int i = promising.isPresent() ? stage.starts : 0;
                    i < stage.starts + stage.turns && peak.score < TOO_SLOW && !deadline.hasPassed();
                    i++) {
                Peak other = tried(
                        peak, i < stage.starts ? new ShapeParameters(dice.next()) : peak.knobs.mutated(dice), power);
                peak = other.score >= peak.score ? other : peak;
            }
        }
        boolean isFarAhead = peak.score / 5 > score(peak.tuning.plain(power), peak.seed);
        promising = promising.isEmpty() && isFarAhead && peak.score < TOO_SLOW ? Optional.of(peak) : Optional.empty();
        Peak found = peak;
        return new CandidateInput(
                CandidateInput.Way.CLIMBED,
                ("a climb to " + found.tuning.describe(found.knobs)).replaceFirst(" to $", ""),
                () -> cases.draw(drawer, found.tuning.of(found.knobs, 1), new Dice(found.seed)));
    }

    private Peak tried(Peak from, ShapeParameters knobs, double power) {
        return new Peak(from.tuning, knobs, from.seed, score(from.tuning.of(knobs, power), from.seed));
    }

    /** The first run tells whether steps can be counted here. */
    private List<Stage> stages() {
        if (tries == 0) {
            score(tunings.get(0).plain(0), 0);
        }
        return !counter.isAvailable() ? TIMED : program.language() == Language.PYTHON ? TRACED : COUNTED;
    }

    /** The power of the limits at which a file has about so many values. */
    private double powerFor(long values) {
        ParameterizedOptions tuning = tunings.get(0);
        double power = Math.min(1, StrictMath.log(50) / StrictMath.log(tuning.greatestSize() + 2.0));
        for (int step = 0; step < 2; step++) {
            long weight = cases.draw(drawer, tuning.plain(power), new Dice(0))
                    .map(CandidateRunner::weight)
                    .orElse(values);
            power = Math.min(1, power * StrictMath.log((double) values) / StrictMath.log(weight + 2.0));
        }
        return power;
    }

    private long score(GeneratorOptions steering, long seed) {
        tries++;
        return cases.draw(drawer, steering, new Dice(seed))
                .map(file -> counter.run(cases.text(file).getBytes(UTF_8), MOST_MILLIS)
                        .map(run -> run.cpuMicros() >= 900 * MOST_MILLIS ? TOO_SLOW : run.steps())
                        .orElseGet(() -> counter.isAvailable() ? 0 : cpuMillis(file)))
                .orElse(0L);
    }

    private long cpuMillis(List<CaseValues> file) {
        try (TempDir temp = new TempDir()) {
            RunResult run = Uncheck.get(() -> program.run(
                    cases.write(file, temp), temp.newFile(".out"), program.timeMillis(), JuryCompiler.MOST_OUTPUT));
            return run.exitReason() == ExitReason.OUT_OF_TIME ? TOO_SLOW : run.cpuMillis();
        }
    }

    @Override
    public void close() {
        counter.close();
    }
}
