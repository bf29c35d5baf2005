package cairn.problem.program;

import static cairn.problem.CheckerProtocol.HUSTOJ;
import static cairn.problem.CheckerProtocol.HYDRO;
import static cairn.problem.CheckerProtocol.KATTIS;
import static cairn.problem.CheckerProtocol.LEMON;
import static cairn.problem.CheckerProtocol.QDUOJ;
import static cairn.problem.CheckerProtocol.SYZOJ;
import static cairn.problem.CheckerProtocol.TESTLIB;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.problem.CheckerProtocol;
import cairn.problem.CheckerRun;
import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TaskCache;
import cairn.problem.TestRecipe;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds the protocol of a checker by running it under each: it must accept right outputs, and refuse junk. */
public record ProtocolTrial(Task task, JuryProgram checker) {
    private static final int TESTS = 3;

    /** Edits that make any right output junk. Where the answer and the output are swapped, a checker often misses the last. */
    private static final List<UnaryOperator<String>> JUNK = List.of(
            right -> "",
            right -> right.replaceAll("\\S+", JunkCheck.JUNK),
            right -> right.stripTrailing().replaceFirst("(?<!\\S)\\S++\\z", JunkCheck.JUNK));

    /** Edits that may give another right output: the first or the last number grows, or becomes 0. */
    private static final List<UnaryOperator<String>> NEAR = Stream.of(
                    "(?<![0-9.])[0-9]++", "(?<![0-9.])[0-9]++(?=([.][0-9]*+)?+\\s*+\\z)")
            .flatMap(number -> Stream.of("1$0", "0")
                    .<UnaryOperator<String>>map(other -> right -> right.replaceFirst(number, other)))
            .toList();

    private record Proved(String protocol) {}

    /** A test, and an output that is right for it. */
    private record Example(SolvedTest test, Path right) {}

    /** What a checker does under a protocol: the junk and the other edited outputs that it accepts, and how often it fails. */
    private record Fit(CheckerProtocol protocol, Set<String> junk, Set<String> near, int failures) {
        boolean acceptsMoreJunkThan(Fit other) {
            return junk.size() > other.junk.size() && junk.containsAll(other.junk);
        }
    }

    /** The checker under its protocol. If none is stated, throws {@link UsageException} unless one fits, or several that agree. */
    public JuryProgram proved() {
        if (checker.protocol() != CheckerProtocol.UNSTATED) {
            return checker;
        }
        task.programs().compiled("the checker", checker);
        List<TestRecipe> tests = JunkCheck.spread(
                Lists.filter(task.tests().recipes(), test -> test.input().isPresent()), TESTS);
        TaskCache cache = task.cache();
        Supplier<CacheKey> key = () -> CacheKey.of(
                cache.checkingKey(),
                isSpj(),
                Lists.map(tests, test -> cache.keyOf(test)),
                Lists.map(task.solutions(), Solution::file));
        CheckerProtocol protocol =
                CheckerProtocol.valueOf(cache.get(key, Proved.class, () -> prove(tests), any -> true).protocol);
        boolean keepsScale = protocol == HYDRO || checker.scale() != PointScale.SHARE;
        return checker.withProtocol(protocol).withScale(keepsScale ? checker.scale() : protocol.usualScale);
    }

    private boolean isSpj() {
        return ProblemFolder.stemOf(checker.source()).equalsIgnoreCase("spj");
    }

    /** A checker that ignores the answer files may come with useless ones, so the model's outputs are tried next. */
    private Proved prove(List<TestRecipe> tests) {
        try (TempDir temp = new TempDir()) {
            List<Fit> fits = fits(Lists.map(tests, test -> example(test, false, temp)), temp);
            if (fits.isEmpty() && task.solver().model().isPresent()) {
                fits = fits(Lists.map(tests, test -> example(test, true, temp)), temp);
            }
            return new Proved(choose(fits).name());
        }
    }

    private Example example(TestRecipe test, boolean byModel, TempDir temp) {
        Path input = temp.copyWithLf(BomStripper.file(test.input().orElseThrow()), true);
        Optional<Path> answer = test.answer().map(file -> temp.copyWithLf(BomStripper.file(file), true));
        Path right = answer.filter(any -> !byModel)
                .orElseGet(() -> task.solver().solve(test.name(), input, temp).answer());
        return new Example(new SolvedTest(test.name(), input, answer.orElse(right), 0), right);
    }

    /** The protocols that fit. The usual one for the checker's name comes first. */
    private List<Fit> fits(List<Example> examples, TempDir temp) {
        List<CheckerProtocol> all =
                List.of(isSpj() ? HUSTOJ : TESTLIB, isSpj() ? TESTLIB : HUSTOJ, QDUOJ, HYDRO, KATTIS, LEMON, SYZOJ);
        return task.workers().map(all, protocol -> fit(protocol, examples, temp)).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Fit> fit(CheckerProtocol protocol, List<Example> examples, TempDir temp) {
        // The scale is not known either. A percentage holds a share too, and only the order of the numbers matters
        // here.
        JuryProgram called = checker.withProtocol(protocol)
                .withScale(protocol == TESTLIB ? PointScale.PERCENT : protocol.usualScale);
        Set<String> junk = new HashSet<>();
        Set<String> near = new HashSet<>();
        int failures = 0;
        for (Example example : examples) {
            CheckerRun onRight =
                    new ProgramChecker(task).run(called, example.test, example.right, 0, temp, Long.MAX_VALUE);
            double full = share(onRight).orElse(0);
            if (full == 0 || (full < 1 && protocol != TESTLIB)) {
                return Optional.empty();
            }
            String right = DataFile.of(example.right).latin1Text();
            List<UnaryOperator<String>> edits = Lists.concat(JUNK, NEAR);
            for (int i = 0; i < edits.size(); i++) {
                Path output = temp.write(".out", edits.get(i).apply(right).getBytes(ISO_8859_1));
                // Many a checker loops for ever on junk.
                long millis = 500 + 10 * onRight.result().cpuMillis();
                OptionalDouble share =
                        share(new ProgramChecker(task).run(called, example.test, output, 0, temp, millis));
                failures += share.isEmpty() ? 1 : 0;
                if (share.orElse(0) >= full) {
                    (i < JUNK.size() ? junk : near).add(example.test.name() + " " + i);
                }
            }
        }
        boolean refuses = junk.size() + near.size() + failures < (JUNK.size() + NEAR.size()) * examples.size();
        return Optional.of(new Fit(protocol, junk, near, failures)).filter(any -> refuses);
    }

    /** Empty if the checker gives no verdict, or blames the jury as testlib does, which some protocols take for a wrong answer. */
    private static OptionalDouble share(CheckerRun run) {
        try {
            boolean blames = run.result().stderr().start().stream().anyMatch(line -> line.startsWith("FAIL "));
            return blames
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(run.mismatch().map(Mismatch::share).orElse(1.0));
        } catch (JuryException noVerdict) {
            return OptionalDouble.empty();
        }
    }

    /** A checker that fits Hydro's protocol speaks testlib's words, and has thereby shown which it follows. */
    private CheckerProtocol choose(List<Fit> fits) {
        boolean speaksTestlib = fits.stream().anyMatch(fit -> fit.protocol == HYDRO);
        List<Fit> best = Lists.sorted(
                Lists.filter(fits, fit -> fits.stream().noneMatch(fit::acceptsMoreJunkThan)),
                Comparator.comparingInt(Fit::failures).thenComparing(fit -> speaksTestlib && fit.protocol != TESTLIB));
        long opinions =
                best.stream().map(fit -> List.of(fit.junk, fit.near)).distinct().count();
        if (opinions == 0 || (opinions > 1 && !speaksTestlib)) {
            String names =
                    String.join(", ", Lists.map(best, fit -> fit.protocol.name().toLowerCase(Locale.ROOT)));
            throw new UsageException(task.id() + ": it is not known how the checker "
                    + ProblemFolder.nameOf(checker.source()) + " is called: "
                    + (opinions == 0
                            ? "under no protocol does it accept the answers and refuse junk"
                            : "it fits " + names + ", and they give different verdicts")
                    + "; state one by --checker-protocol");
        }
        return best.get(0).protocol;
    }
}
