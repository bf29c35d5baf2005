package cairn.formats.write;

import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.problem.store.BuiltTest;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The known caps of judges, as warnings for a package that breaks them. */
final class JudgeLimits {
    private static final long MIB = 1 << 20;

    private static final long HYDRO_MILLIS = 60_000;

    private final PackageContents bundle;
    private final List<BuiltTest> tests;
    private final List<String> warnings = new ArrayList<>();

    /** {@code tests} are those that the judge runs, in the package's order. */
    JudgeLimits(PackageContents bundle, List<BuiltTest> tests) {
        this.bundle = bundle;
        this.tests = tests;
    }

    JudgeLimits hundredPoints(String consequence) {
        if (bundle.points() != 100) {
            warnings.add("the points add up to " + bundle.points() + ", not 100; " + consequence);
        }
        return this;
    }

    /** For a judge that compiles the setter's program as C++ of one standard. */
    JudgeLimits compiles(TargetJudge host, String standard) {
        if (bundle.checking().isOwnCode()) {
            new SingleSource(bundle.checking(), host)
                    .compileError(standard)
                    .ifPresent(error -> warnings.add(
                            "the judge compiles the " + bundle.checking().role() + " with g++ -std=" + standard
                                    + ", which fails here; correct it first: " + error));
        }
        return this;
    }

    private static long bytes(List<BuiltTest> tests) {
        return tests.stream()
                .mapToLong(test -> test.input().bytes() + test.output().bytes())
                .sum();
    }

    JudgeLimits hydro() {
        long files = 2L * bundle.suite().tests().size() + (bundle.checking().isExact() ? 1 : 2);
        long sum = tests.size() * bundle.resources().timeMillis();
        over(
                tests.size(),
                100,
                "Hydro's cap of 100 tests",
                Phrases.count(tests.size(), "test") + toFit(100 - tests.size()));
        over(
                bundle.resources().memoryMib(),
                512,
                "Hydro's cap of 512 MB of memory",
                bundle.resources().memoryMib() + " MiB");
        String summed =
                Phrases.seconds(sum) + " s. Raise total_time_limit in the settings of Hydro's judge, or keep to "
                        + Phrases.count(HYDRO_MILLIS / bundle.resources().timeMillis(), "test")
                        + ", as with automaticTests in setUp";
        over(sum, HYDRO_MILLIS, "Hydro's default cap of 60 s on summed time limits (its installer sets 600 s)", summed);
        over(
                files,
                99,
                "Hydro's cap of 99 files for an ordinary user",
                Phrases.count(files, "file") + toFit(Math.floorDiv(99 - files, 2)));
        return size(bundle.suite().bytes(), 256 * MIB, "Hydro's cap of 256 MiB of files for an ordinary user");
    }

    /** How to come by a suite that is so many tests longer, which is a negative number. */
    private String toFit(long change) {
        long drawn = bundle.suite().tests().stream()
                        .filter(test -> test.label().addedFrom() == null)
                        .count()
                - bundle.task().tests().recipes().size();
        return drawn + change >= 0
                ? ". With automaticTests(" + (drawn + change) + ") in setUp it fits"
                : ". It fits with " + Phrases.count(-change, "test") + " fewer";
    }

    /** Hydro doubles each time limit for Java before it adds them up. */
    String hydroJavaAdvice() {
        long sum = 2L * tests.size() * bundle.resources().timeMillis();
        return sum <= HYDRO_MILLIS
                ? ""
                : " For Java submissions, its judge's total_time_limit must be at least " + (sum + 999) / 1000
                        + "; its installer sets 600, and the default is 60.";
    }

    JudgeLimits luogu(long zipped) {
        size(zipped, 50_000_000, "Luogu's cap of 50 MB zipped");
        return size(bytes(tests), 100_000_000, "Luogu's cap of 100 MB unzipped");
    }

    JudgeLimits fps(long bytes) {
        long time = bundle.resources().timeMillis();
        int title = bundle.statement().title().length();
        over(time, 60_000, "QDUOJ's cap of 60 s a test", Phrases.seconds(time) + " s");
        over(title, 128, "QDUOJ's cap of 128 characters in a title", Phrases.count(title, "character"));
        bundle.suite().samples().stream()
                .findFirst()
                .ifPresent(sample -> size(
                        Math.max(sample.input().bytes(), sample.output().bytes()),
                        65_535,
                        "HUSTOJ's cap of 64 KiB for a sample"));
        return size(bytes, 64 * MIB, "Hydro's cap of 64 MiB for an FPS file");
    }

    JudgeLimits kattis() {
        long largest = bundle.suite().tests().stream()
                .mapToLong(test -> Math.max(test.input().bytes(), test.output().bytes()))
                .max()
                .orElse(0);
        return size(largest, 100 * MIB, "problemtools' cap of 100 MiB a file");
    }

    /** Names the empty files, given how the package numbers the test at an index. */
    JudgeLimits emptyFiles(String consequence, IntFunction<String> number) {
        List<String> empty = new ArrayList<>();

        for (int i = 0; i < tests.size(); i++) {
            BuiltTest test = tests.get(i);
            if (test.input().bytes() == 0) {
                empty.add(number.apply(i) + ".in (" + test.name() + ")");
            }
            if (test.output().bytes() == 0) {
                empty.add(number.apply(i) + ".out (" + test.name() + ")");
            }
        }
        if (!empty.isEmpty()) {
            warnings.add(consequence + ": " + String.join(", ", empty));
        }
        return this;
    }

    private JudgeLimits size(long bytes, long cap, String name) {
        over(bytes, cap, name, Phrases.size(bytes));
        return this;
    }

    private void over(long value, long cap, String name, String found) {
        if (value > cap) {
            warnings.add("over " + name + ": it has " + found);
        }
    }

    List<String> warnings() {
        return warnings;
    }
}
