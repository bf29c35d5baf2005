package cairn.formats.lemon;

import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.TestListReader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The base of the readers of one problem of a contest that is marked on a teacher's own computer, usually under Windows. */
public abstract class ContestReader extends TestListReader {
    /** A problem as its contest lists it. {@code reader} takes the contest's folder data, and the problem's id. */
    public record Listed(String sourceName, BiFunction<PackageRoot, String, PackageReader> reader) {}

    ContestReader(String kind, PackageRoot root, String id) {
        super(kind, root, id);
    }

    /** Adds a test with its limits, and returns its name. */
    String addCase(String input, String answer, double millis, double mib) {
        timeLimits.add(millis);
        memoryLimits.add(mib);
        return addCase("" + (task.tests().size() + 1), false, testFile(spelled(input)), testFile(spelled(answer)));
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

    /** The rest of the folder data belongs to the other problems. */
    @Override
    protected List<Path> ownFolders() {
        return root.find(spelled(task.id())).stream().toList();
    }

    /** Such a contest keeps no statements, so there is none to miss. */
    void addTitle(String title) {
        addStatement("en", title.isBlank() ? task.id() : title, "");
    }
}
