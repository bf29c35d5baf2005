package cairn.problem.store;

import static java.util.Objects.requireNonNullElse;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A test that the user added to a stored suite. Its input there may be the only copy. */
public record AddedTest(BuiltTest.Label label, int number, Path file) {
    /** Starts the purpose of an added test. */
    public static final String PURPOSE = "added from ";

    /** The inputs in a folder that are named as added tests but are none of these, as when the manifest is damaged. */
    public static List<Path> unlistedIn(Path folder, List<AddedTest> listed) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> name.matches("[0-9]+-added(-[\\w-]+)?[.]in"))
                .filter(name -> listed.stream().noneMatch(test -> test.file.endsWith(name)))
                .sorted()
                .map(folder::resolve)
                .toList();
    }

    /** The added tests of a problem's folder whose inputs are still there. */
    public static List<AddedTest> in(Path folder, String problem) {
        Path file = folder.resolve(Manifest.FILE_NAME);
        Path unfinished = FolderTransaction.backupFolderIn(folder);
        // A build that was killed among its renames has moved some of the files aside.
        UnaryOperator<Path> find = path ->
                Files.exists(unfinished.resolve(path.getFileName())) ? unfinished.resolve(path.getFileName()) : path;
        if (!Files.isRegularFile(find.apply(file))) {
            return List.of();
        }
        Manifest manifest;
        try {
            manifest = Manifest.read(DataFile.of(find.apply(file)));
        } catch (IOException notOurs) {
            // Then no file there is known to be cairn's, and a build replaces none.
            return List.of();
        }
        List<AddedTest> added = new ArrayList<>();
        for (Manifest.Item test : manifest.problem().equals(problem) ? manifest.tests() : List.<Manifest.Item>of()) {
            Matcher name = Pattern.compile("([0-9]{1,6})-([\\w.-]+)[.]in")
                    .matcher(test.input().file());
            if (test.addedFrom() != null
                    && name.matches()
                    && Files.isRegularFile(find.apply(folder.resolve(name.group())))) {
                BuiltTest.Label label = new BuiltTest.Label(name.group(2), test.purpose(), false, test.addedFrom());
                added.add(new AddedTest(
                        label, Integer.parseInt(name.group(1)), find.apply(folder.resolve(name.group()))));
            }
        }
        return added;
    }
}
