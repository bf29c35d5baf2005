package cairn.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Dice;
import cairn.exec.ExitReason;
import cairn.exec.FastRunner;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.source.Syntax;
import cairn.generate.GeneratorOptions;
import cairn.generate.ParameterizedOptions;
import cairn.generate.shape.ShapeParameters;
import cairn.input.CaseValues;
import cairn.problem.JuryCompiler;
import cairn.stress.CandidateInput.Origin;
import cairn.support.io.TempDir;
import cairn.support.work.Deadline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Searches for the input on which a program is slowest, by hill climbing over the parameters of the shapes. It counts the
 * program's steps at a small size, where a run takes milliseconds, and then generates the best shape at full size. Where
 * steps cannot be counted, it measures CPU time at a medium size.
 */
final class SlowInputSearch implements AutoCloseable {
    /** One stage of the search: the size of its inputs, and how many random parameters and mutations of the best it tries. */
    private record Stage(long values, int starts, int mutations) {}

    /** A shape, with the work that it causes as its score. All inputs of one search are generated from one seed. */
    private record Shape(ParameterizedOptions options, ShapeParameters parameters, long seed, long score) {}

    private static final List<Stage> BY_BLOCKS = List.of(new Stage(6000, 70, 130), new Stage(50_000, 0, 6));
    private static final List<Stage> BY_PYTHON_LINES = List.of(new Stage(800, 30, 60), new Stage(5000, 0, 3));
    private static final List<Stage> BY_CPU_TIME = List.of(new Stage(60_000, 8, 8));

    /** A program that takes this long at a small size is slow enough, and gets the score {@link #TOO_SLOW}. */
    private static final long MAX_MILLIS = 300;

    private static final long TOO_SLOW = Long.MAX_VALUE;

    private final CandidateInputs inputs;
    private final ParameterizedOptions usual;
    private final Program program;
    private final FastRunner counter;
    private final Dice dice;
    private final Map<Long, Double> exponents = new HashMap<>();
    private int restarts;
    private @Nullable Shape promising;
    private long runs;

    SlowInputSearch(CandidateInputs inputs, Program program, long seed) {
        this.inputs = inputs;
        this.usual = new ParameterizedOptions(inputs.generator, false);
        this.program = program;
        this.counter = FastRunner.countingSteps(program);
        this.dice = Dice.named(seed, "climb");
    }

    /** True if an input can be long enough for its shape to matter. */
    boolean allowsLongInputs() {
        return usual.greatestSize() >= 200;
    }

    /** The number of shapes scored so far. */
    long runs() {
        return runs;
    }

    /** Does one search, and returns its best shape at full size. A fresh search that far beats the plain shapes is continued once. */
    CandidateInput next(Deadline deadline) {
        boolean fresh = promising == null;
        Shape best = promising == null ? restart() : promising;
        double exponent = 1;
        for (Stage stage : stages()) {
            exponent = exponents.computeIfAbsent(stage.values, this::exponentFor);
            best = best.score == TOO_SLOW ? best : scored(best, best.parameters, exponent);
            int tries = (fresh ? stage.starts : 0) + stage.mutations;
            for (int left = tries; left > 0 && best.score < TOO_SLOW && !deadline.hasPassed(); left--) {
                ShapeParameters parameters =
                        left > stage.mutations ? new ShapeParameters(dice.next()) : best.parameters.mutated(dice);
                Shape other = scored(best, parameters, exponent);
                best = other.score >= best.score ? other : best;
            }
        }
        boolean isFarAhead = best.score / 5 > score(best.options.plain(exponent), best.seed);
        promising = fresh && isFarAhead && best.score < TOO_SLOW ? best : null;
        return atFullSize(best);
    }

    /** Random parameters to start from. Every third search also tries the named graphs. */
    private Shape restart() {
        ParameterizedOptions options = restarts++ % 3 == 1 ? new ParameterizedOptions(inputs.generator, true) : usual;
        return new Shape(options, new ShapeParameters(dice.next()), dice.next(), 0);
    }

    private CandidateInput atFullSize(Shape shape) {
        String description = shape.options.describe(shape.parameters);
        String name = "a tuned shape" + (description.isEmpty() ? "" : " (" + description + ")");
        return new CandidateInput(
                Origin.TUNED, name, () -> generate(shape.options.of(shape.parameters, 1), shape.seed));
    }

    private Optional<List<CaseValues>> generate(GeneratorOptions options, long seed) {
        return inputs.format.generateCases(inputs.generator, options, new Dice(seed));
    }

    private Shape scored(Shape from, ShapeParameters parameters, double exponent) {
        return new Shape(from.options, parameters, from.seed, score(from.options.of(parameters, exponent), from.seed));
    }

    private List<Stage> stages() {
        if (runs == 0) {
            // The first run shows whether steps can be counted here.
            score(usual.plain(0), 0);
        }
        List<Stage> bySteps = program.syntax() == Syntax.PYTHON ? BY_PYTHON_LINES : BY_BLOCKS;
        return counter.isAvailable() ? bySteps : BY_CPU_TIME;
    }

    /** The exponent to which the limits must be raised for a file to have about this many values. */
    private double exponentFor(long values) {
        double exponent = Math.min(1, StrictMath.log(50) / StrictMath.log(usual.greatestSize() + 2.0));
        for (int step = 0; step < 2; step++) {
            Optional<List<CaseValues>> file = generate(usual.plain(exponent), 0);
            long weight = file.map(CandidateRunner::weight).orElse(values);
            exponent = Math.min(1, exponent * StrictMath.log((double) values) / StrictMath.log(weight + 2.0));
        }
        return exponent;
    }

    private long score(GeneratorOptions options, long seed) {
        runs++;
        return generate(options, seed)
                .map(file -> counter.run(inputs.format.text(file).getBytes(UTF_8), MAX_MILLIS)
                        .map(run -> run.cpuMicros() >= 900 * MAX_MILLIS ? TOO_SLOW : run.steps())
                        .orElseGet(() -> counter.isAvailable() ? 0L : Uncheck.apply(this::cpuMillis, file)))
                .orElse(0L);
    }

    private long cpuMillis(List<CaseValues> file) throws IOException {
        try (TempDir temp = new TempDir()) {
            Path input = inputs.format.write(file, temp);
            RunResult run = program.run(input, temp.newFile(".out"), program.timeMillis(), JuryCompiler.MAX_OUTPUT);
            return run.exitReason() == ExitReason.OUT_OF_TIME ? TOO_SLOW : run.cpuMillis();
        }
    }

    @Override
    public void close() {
        counter.close();
    }
}
