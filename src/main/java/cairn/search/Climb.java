package cairn.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Dice;
import cairn.draw.Drawer;
import cairn.draw.Tuning;
import cairn.io.Scratch;
import cairn.problem.Cases;
import cairn.problem.JuryPrograms;
import cairn.run.Ending;
import cairn.run.Program;
import cairn.run.QuickProgram;
import cairn.run.RunResult;
import cairn.shape.Knobs;
import cairn.source.Language;
import cairn.text.Tape;
import cairn.work.Deadline;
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
final class Climb implements AutoCloseable {
    /** Knobs are tried by chance so many times, and the best are then turned so many times, at a size of so many values. */
    private record Stage(long values, int starts, int turns) {}

    private static final List<Stage> COUNTED = List.of(new Stage(2500, 60, 160), new Stage(25_000, 0, 8));
    private static final List<Stage> TRACED = List.of(new Stage(800, 30, 60), new Stage(5000, 0, 3));
    private static final List<Stage> TIMED = List.of(new Stage(60_000, 8, 8));

    /** A program that takes this long at a small size is slow enough. */
    private static final long MOST_MILLIS = 300;

    private static final long TOO_SLOW = Long.MAX_VALUE;

    private final Cases<?> cases;
    private final Drawer drawer;
    private final Tuning tuning;
    private final Program program;
    private final QuickProgram counter;
    private final Dice dice;
    private final Map<Long, Double> powers = new HashMap<>();
    private long highest;
    long tries;

    Climb(ProbeFiles files, Program program, long seed) {
        this.cases = files.posed.cases();
        this.drawer = files.drawer;
        this.tuning = new Tuning(drawer);
        this.program = program;
        this.counter = QuickProgram.counting(program);
        this.dice = Dice.named(seed, "climb");
    }

    /** Whether an input can be long enough for its shape to matter. */
    boolean hasRoom() {
        return tuning.greatestSize() >= 200;
    }

    /** Climbs once, from a new start. Returns the file of full size, unless the climb has ended far below an earlier one. */
    Optional<Probe> next(Deadline deadline) {
        long seed = dice.next();
        Knobs best = new Knobs(seed);
        long score = 0;
        for (Stage stage : stages(seed)) {
            double power = powers.computeIfAbsent(stage.values, this::powerFor);
            score = score == TOO_SLOW ? score : score(best, power, seed);
            for (int i = 0; i < stage.starts + stage.turns && score < TOO_SLOW && !deadline.hasPassed(); i++) {
                Knobs knobs = i < stage.starts ? new Knobs(dice.next()) : best.turned(dice);
                long reached = score(knobs, power, seed);
                best = reached >= score ? knobs : best;
                score = Math.max(score, reached);
            }
        }
        highest = Math.max(highest, score == TOO_SLOW ? 0 : score);
        Knobs found = best;
        return score < highest / 2
                ? Optional.empty()
                : Optional.of(new Probe(
                        Probe.Way.CLIMBED,
                        ("a climb to " + tuning.describe(found)).replaceFirst(" to $", ""),
                        () -> cases.draw(drawer, tuning.of(found, 1), new Dice(seed))));
    }

    /** The first run tells whether steps can be counted here. */
    private List<Stage> stages(long seed) {
        if (tries == 0) {
            score(new Knobs(seed), 0, seed);
        }
        return !counter.serves() ? TIMED : program.language() == Language.PYTHON ? TRACED : COUNTED;
    }

    /** The power of the limits at which a file has about so many values. */
    private double powerFor(long values) {
        double power = Math.min(1, StrictMath.log(50) / StrictMath.log(tuning.greatestSize() + 2.0));
        for (int step = 0; step < 2; step++) {
            long weight = cases.draw(drawer, tuning.plain(power), new Dice(0)).map(ProbeRunner::weight).orElse(values);
            power = Math.min(1, power * StrictMath.log((double) values) / StrictMath.log(weight + 2.0));
        }
        return power;
    }

    private long score(Knobs knobs, double power, long seed) {
        tries++;
        return cases.draw(drawer, tuning.of(knobs, power), new Dice(seed))
                .map(file -> counter.run(cases.text(file).getBytes(UTF_8), MOST_MILLIS)
                        .map(run -> run.cpuMicros() >= 900 * MOST_MILLIS ? TOO_SLOW : run.steps())
                        .orElseGet(() -> counter.serves() ? 0 : cpuMillis(file)))
                .orElse(0L);
    }

    private long cpuMillis(List<Tape> file) {
        try (Scratch scratch = new Scratch()) {
            RunResult run = Uncheck.get(() -> program.run(cases.write(file, scratch), scratch.newFile(".out"), program.timeMillis(), JuryPrograms.MOST_OUTPUT));
            return run.ending() == Ending.OUT_OF_TIME ? TOO_SLOW : run.cpuMillis();
        }
    }

    @Override
    public void close() {
        counter.close();
    }
}
