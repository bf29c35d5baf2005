package cairn.export;

import cairn.io.Words;
import cairn.store.BuiltTest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The known caps of judges, as warnings for a package that breaks them. */
final class Caps {
    private static final long MIB = 1 << 20;

    private final Bundle bundle;
    private final List<String> warnings = new ArrayList<>();

    Caps(Bundle bundle) {
        this.bundle = bundle;
    }

    Caps hydro() {
        int tests = bundle.suite().tests().size();
        long sum = tests * bundle.resources().timeMillis();
        over(tests, 100, "Hydro's cap of 100 tests", Words.count(tests, "test"));
        over(
                bundle.resources().memoryMib(),
                512,
                "Hydro's cap of 512 MB of memory",
                bundle.resources().memoryMib() + " MiB");
        String summed = Words.seconds(sum) + " s, and " + Words.seconds(2 * sum) + " s for Java";
        over(2 * sum, 60_000, "Hydro's default cap of 60 s on summed time limits (its installer sets 600 s)", summed);
        over(
                2L * tests + 1,
                99,
                "Hydro's cap of under 100 files for an ordinary user",
                Words.count(2L * tests + 1, "file"));
        return size(bundle.suite().bytes(), 256 * MIB, "Hydro's cap of 256 MiB of files for an ordinary user");
    }

    Caps luogu(long zipped) {
        size(zipped, 50_000_000, "Luogu's cap of 50 MB zipped");
        return size(bundle.suite().bytes(), 100_000_000, "Luogu's cap of 100 MB unzipped");
    }

    Caps fps(long bytes) {
        long time = bundle.resources().timeMillis();
        int title = bundle.statement().title().length();
        over(time, 60_000, "QDUOJ's cap of 60 s a test", Words.seconds(time) + " s");
        over(title, 128, "QDUOJ's cap of 128 characters in a title", Words.count(title, "character"));
        bundle.suite().samples().stream()
                .findFirst()
                .ifPresent(sample -> size(
                        Math.max(sample.input().bytes(), sample.output().bytes()),
                        65_535,
                        "HUSTOJ's cap of 64 KiB for a sample"));
        return size(bytes, 64 * MIB, "Hydro's cap of 64 MiB for an FPS file");
    }

    Caps kattis() {
        long largest = bundle.suite().tests().stream()
                .mapToLong(test -> Math.max(test.input().bytes(), test.output().bytes()))
                .max()
                .orElse(0);
        return size(largest, 100 * MIB, "problemtools' cap of 100 MiB a file");
    }

    /** Names the empty files, given how the package numbers the test at an index. */
    Caps emptyFiles(String consequence, IntFunction<String> number) {
        List<String> empty = new ArrayList<>();
        List<BuiltTest> tests = bundle.suite().tests();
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

    private Caps size(long bytes, long cap, String name) {
        over(bytes, cap, name, Words.size(bytes));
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
