package cairn.problem.store;

import cairn.support.io.FolderTransaction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A test that the user added to a stored suite with {@code --add}. Its input file there may be the only copy. */
public record AddedTest(BuiltTest.Label label, int number, Path file) {
    /** The start of an added test's purpose. */
    public static final String PURPOSE = "added from ";

    /** The added tests of a stored suite whose inputs still exist. There are none if its manifest cannot be read. */
    public static List<AddedTest> in(Path folder, String problem) {
        Optional<Manifest> manifest = find(folder, Manifest.FILE_NAME).flatMap(file -> Manifest.at(file, problem));
        List<AddedTest> added = new ArrayList<>();
        for (Manifest.TestEntry test : manifest.map(Manifest::tests).orElse(List.of())) {
            String file = test.input().file();
            Matcher name = Pattern.compile("([0-9]{1,6})-([\\w.-]+)[.]in").matcher(file);
            if (test.addedFrom() != null && name.matches()) {
                BuiltTest.Label label = new BuiltTest.Label(name.group(2), test.purpose(), false, test.addedFrom());
                int number = Integer.parseInt(name.group(1));
                find(folder, file).ifPresent(input -> added.add(new AddedTest(label, number, input)));
            }
        }
        return added;
    }

    /** Finds a file of a suite, which a build that was killed during its renames may have moved to the backup folder. */
    private static Optional<Path> find(Path folder, String name) {
        Path backup = FolderTransaction.backupFolderIn(folder).resolve(name);
        return Optional.of(Files.exists(backup) ? backup : folder.resolve(name)).filter(Files::isRegularFile);
    }
}
