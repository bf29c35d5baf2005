package cairn.formats.lemon;

import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.problem.builder.GivenFacts;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The base of the readers of one problem of a contest that is marked on a teacher's own computer, usually under Windows. */
public abstract class ContestReader extends PackageReader {
    /** On Linux, a C++ program needs about this much before it does anything. */
    private static final int MIN_MIB = 8;

    private final Set<Double> timeLimits = new HashSet<>();
    private final Set<Double> memoryLimits = new HashSet<>();

    /** A problem as its contest lists it. {@code reader} takes the contest's folder data, and the problem's id. */
    public record Listed(String sourceName, BiFunction<PackageRoot, String, PackageReader> reader) {}

    public ContestReader(String kind, PackageRoot root, String id) {
        super(kind, root, id);
    }

    /** Adds a test with its limits, and returns its name. */
    String addCase(String input, String answer, double millis, double mib) {
        timeLimits.add(millis);
        memoryLimits.add(mib);
        setLimits(Collections.max(timeLimits), Math.max(1, Collections.max(memoryLimits)));
        String number = Integer.toString(task.tests().size() + 1);
        DataFile inputFile = root.data(root.require(spelled(input), "an input"));
        return addTest(number, false, inputFile, root.data(root.require(spelled(answer), "an answer")), List.of());
    }

    /** The true spelling of a path. As on Windows, the contest may give it in another letter case. */
    String spelled(String path) {
        String found = "";
        for (String step : path.split("[/\\\\]+", -1)) {
            String exact = found.isEmpty() ? step : found + "/" + step;
            Stream<String> present = root.hasAny(exact)
                    ? Stream.of(exact)
                    : root.list(found).stream().map(root::relative);
            found = present.filter(exact::equalsIgnoreCase).findFirst().orElse(exact);
        }
        return found;
    }

    /** A problem has one pair of limits in cairn, so other limits could change a mark unless the user chooses them. */
    @Override
    public void assumeTheRest(GivenFacts given) {
        if (timeLimits.size() > 1 && given.timeMillis().isEmpty()) {
            throw root.error("its tests have different time limits; --time-limit sets one for all");
        } else if (memoryLimits.size() > 1 && given.memoryMib().isEmpty()) {
            throw root.error("its tests have different memory limits; --memory-limit sets one for all");
        } else if (limits().memoryMib() < MIN_MIB && given.memoryMib().isEmpty()) {
            throw root.error("its memory limit of " + Phrases.decimal(Collections.max(memoryLimits))
                    + " MiB leaves no room for a program here; --memory-limit sets another");
        }
    }

    /** Such a contest keeps no statements, so there is none to miss. */
    void addTitle(String title) {
        addStatement("en", title.isBlank() ? task.id() : title, "");
    }
}
