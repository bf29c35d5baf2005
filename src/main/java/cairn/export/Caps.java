package cairn.export;

import cairn.io.Words;
import java.util.ArrayList;
import java.util.List;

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
        long sum = (long) tests * bundle.limits().timeMillis();
        over(tests, 100, "Hydro's cap of 100 tests", Words.count(tests, "test"));
        over(
                bundle.limits().memoryMib(),
                512,
                "Hydro's cap of 512 MB of memory",
                bundle.limits().memoryMib() + " MiB");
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
        int time = bundle.limits().timeMillis();
        int title = bundle.statement().title().length();
        over(time, 60_000, "QDUOJ's cap of 60 s a test", Words.seconds(time) + " s");
        over(title, 128, "QDUOJ's cap of 128 characters in a title", Words.count(title, "character"));
        return size(bytes, 64 * MIB, "Hydro's cap of 64 MiB for an FPS file");
    }

    Caps kattis() {
        long largest = bundle.suite().tests().stream()
                .mapToLong(test -> test.input().bytes())
                .max()
                .orElse(0);
        return size(largest, 100 * MIB, "problemtools' cap of 100 MiB a file");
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
