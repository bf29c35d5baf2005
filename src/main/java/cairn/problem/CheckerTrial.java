package cairn.problem;

import static cairn.problem.CheckerProtocol.HUSTOJ;
import static cairn.problem.CheckerProtocol.HYDRO;
import static cairn.problem.CheckerProtocol.KATTIS;
import static cairn.problem.CheckerProtocol.LEMON;
import static cairn.problem.CheckerProtocol.QDUOJ;
import static cairn.problem.CheckerProtocol.SYZOJ;
import static cairn.problem.CheckerProtocol.TESTLIB;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a checker on right outputs and on junk: to find a protocol that nobody has stated, and to stop one that accepts anything. */
public record CheckerTrial(Task task) {
    private static final int TESTS = 4;
    private static final int LARGE = 1 << 20;

    /** Replaces the parts of a right output that match a pattern. */
    private record Edit(String pattern, String replacement, boolean makesJunk) {
        String apply(String right) {
            return right.replaceAll(pattern, replacement);
        }
    }

    /** A checker that takes the output for the answer often misses junk in the last token. A changed number may be right too. */
    private static final List<Edit> EDITS = List.of(
            new Edit("(?s).+", "", true),
            new Edit("\\S+", "?junk!", true),
            new Edit("(?<!\\S)\\S++\\s*+\\z", "?junk!", true),
            new Edit("(?<![0-9.])[0-9]", "1$0", false),
            new Edit("(?<![0-9.])[0-9]++", "0", false),
            new Edit("(?<![0-9.])[0-9.]++\\s*+\\z", "1$0", false),
            new Edit("(?<![0-9.])[0-9.]++\\s*+\\z", "0", false));

    private record Proved(CheckerProtocol protocol) {}

    private record Lenience(boolean acceptsAnything) {}

    /** A test, and an output that is right for it. */
    private record Example(SolvedTest test, Path right) {}

    /** What a checker does under a protocol: the junk and the other edited outputs that it accepts, and how often it fails. */
    private record Fit(CheckerProtocol protocol, Set<String> junk, Set<String> near, int failures) {
        /** The name spj speaks for HUSTOJ's order, which is given up only for one that is at least as strict on all outputs. */
        boolean isWorseThan(Fit other, boolean isSpj) {
            boolean isKept = isSpj && protocol == HUSTOJ && !near.containsAll(other.near);
            return junk.size() > other.junk.size() && junk.containsAll(other.junk) && !isKept;
        }
    }

    /**
     * Throws {@link JuryException} if the problem's checker or interactor refuses none of the edited answers. Almost any output may
     * be right, so one refusal is enough, but a crash is none. Any output at all may be right where the answers are blank.
     */
    public void requireRefusal(List<SolvedTest> all) {
        if (!task.checking().isOwnCode()) {
            return;
        }
        List<SolvedTest> tests = spread(all);
        Supplier<CacheKey> key = () ->
                CacheKey.of(task.cache().checkingKey(), Lists.map(tests, test -> List.of(test.input(), test.answer())));
        if (task.cache()
                .get(key, Lenience.class, () -> new Lenience(acceptsAnything(tests)), any -> true)
                .acceptsAnything) {
            String advice =
                    "; if it does not follow " + task.checking().protocol().title()
                            + ", name another by --checker-protocol, or by checkerProtocol in a spec";
            throw task.juryError("the " + task.checking().role() + " accepts junk, and refuses no output that was tried"
                    + (task.checking().program().isPresent() ? advice : ""));
        }
    }

    private boolean acceptsAnything(List<SolvedTest> tests) {
        boolean accepts = false;
        for (SolvedTest test : tests) {
            byte[] start = DataFile.of(test.answer()).read(in -> in.readNBytes(LARGE));
            String right = task.checking().isInteractive() ? "1\n" : new String(start, ISO_8859_1);
            for (Edit edit : right.isBlank() ? List.<Edit>of() : EDITS) {
                String output = edit.apply(right);
                try {
                    if (!output.equals(right)
                            && task.type()
                                    .judge(DataFile.of("junk", output.getBytes(ISO_8859_1)), test)
                                    .isPresent()) {
                        return false;
                    }
                    accepts |= !output.equals(right);
                } catch (JuryException crash) {
                    // A checker that only prints a score may crash on what is no number.
                }
            }
        }
        return accepts;
    }

    /** A few of the items, from the first to the last at even steps. */
    private static <T> List<T> spread(List<T> all) {
        IntStream steps = IntStream.range(0, all.isEmpty() ? 0 : TESTS).map(i -> i * (all.size() - 1) / (TESTS - 1));
        return steps.distinct().mapToObj(all::get).toList();
    }

    /** The checker under its protocol. If none is stated, throws {@link UsageException} unless one fits, or several that agree. */
    public JuryProgram proved(JuryProgram checker) {
        if (checker.protocol() != CheckerProtocol.UNSTATED) {
            return checker;
        }
        task.programs().compiled("the checker", checker);
        List<TestRecipe> tests =
                spread(Lists.filter(task.tests().recipes(), test -> test.input().isPresent()));
        TaskCache cache = task.cache();
        Supplier<CacheKey> key = () -> CacheKey.of(
                cache.checkingKey(),
                isSpj(checker),
                Lists.map(tests, test -> cache.keyOf(test)),
                Lists.map(task.solutions(), Solution::file));
        CheckerProtocol protocol = cache.get(key, Proved.class, () -> prove(checker, tests), any -> true).protocol;
        boolean keepsScale = protocol == HYDRO || checker.scale() != PointScale.SHARE;
        return checker.withProtocol(protocol).withScale(keepsScale ? checker.scale() : protocol.usualScale);
    }

    private static boolean isSpj(JuryProgram checker) {
        return ProblemFolder.stemOf(checker.source()).equalsIgnoreCase("spj");
    }

    /** A checker that ignores the answer files may come with useless ones, so the model's outputs are tried next. */
    private Proved prove(JuryProgram checker, List<TestRecipe> tests) {
        try (TempDir temp = new TempDir()) {
            List<Fit> fits = fits(checker, Lists.map(tests, test -> example(test, false, temp)), temp);
            if (fits.isEmpty() && task.solver().model().isPresent()) {
                fits = fits(checker, Lists.map(tests, test -> example(test, true, temp)), temp);
            }
            return new Proved(choose(checker, fits));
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
    private List<Fit> fits(JuryProgram checker, List<Example> examples, TempDir temp) {
        return Stream.of(isSpj(checker) ? HUSTOJ : TESTLIB, TESTLIB, HUSTOJ, QDUOJ, HYDRO, KATTIS, LEMON, SYZOJ)
                .distinct()
                .map(checker::withProtocol)
                // The scale of quitp is not known either, and a share is within a percentage's.
                .map(called -> called.protocol() == TESTLIB ? called.withScale(PointScale.PERCENT) : called)
                .flatMap(called -> fit(called, examples, temp).stream())
                .toList();
    }

    private Optional<Fit> fit(JuryProgram checker, List<Example> examples, TempDir temp) {
        ProgramChecker runner = new ProgramChecker(task);
        Set<String> junk = new HashSet<>();
        Set<String> near = new HashSet<>();
        boolean refuses = false;
        int failures = 0;
        for (Example example : examples) {
            CheckerRun onRight = runner.run(checker, example.test, example.right, 0, temp, Long.MAX_VALUE);
            double full = share(onRight).orElse(0);
            if (full == 0 || (full < 1 && checker.protocol() != TESTLIB)) {
                return Optional.empty();
            }
            // Many a checker loops for ever on junk.
            long millis = 500 + 10 * onRight.result().cpuMillis();
            boolean isSlow = !example.equals(examples.get(0))
                    && example.test.input().toFile().length() > LARGE;
            for (Edit edit : isSlow ? List.<Edit>of() : EDITS) {
                Path output = temp.write(
                        ".out",
                        edit.apply(DataFile.of(example.right).latin1Text()).getBytes(ISO_8859_1));
                OptionalDouble share = share(runner.run(checker, example.test, output, 0, temp, millis));
                refuses |= share.orElse(full) < full;
                failures += share.isEmpty() ? 1 : 0;
                if (share.orElse(0) >= full) {
                    (edit.makesJunk ? junk : near).add(example.test.name() + " " + EDITS.indexOf(edit));
                }
            }
        }
        return refuses ? Optional.of(new Fit(checker.protocol(), junk, near, failures)) : Optional.empty();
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
    private CheckerProtocol choose(JuryProgram checker, List<Fit> fits) {
        boolean speaksTestlib = fits.stream().anyMatch(fit -> fit.protocol == HYDRO);
        List<Fit> best = Lists.sorted(
                Lists.filter(fits, fit -> fits.stream().noneMatch(other -> fit.isWorseThan(other, isSpj(checker)))),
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
