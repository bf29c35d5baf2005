package cairn.released;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Copies of what users made with a released cairn. The originals are never edited, as users' files are not. */
public final class Released {
    /** The options that the stored suite was built with, besides {@code --add} of hack.in and appeal.in. */
    public static final List<String> SUITE_OPTIONS =
            List.of("--limit", "T=1", "--limit", "N=2", "--limit", "a=5", "--seed", "7");

    static final Path FOLDER = Path.of("src/test/resources/released");

    private Released() {}

    /** A stored suite, as {@code folder/bzoj1022}. Of its twelve tests, added-appeal and added-hack were added. */
    public static Path suite(Path folder) throws IOException {
        return copy("suite", folder.resolve("bzoj1022"));
    }

    /** The plugin of {@code cairn new sum}, as {@code folder/sum}, after each of these replacements. */
    public static Path sum(Path folder, String... fromAndTo) throws IOException {
        String source = Files.readString(FOLDER.resolve("sum/SumProblem.java.txt"));
        for (int i = 0; i < fromAndTo.length; i += 2) {
            assertContains(source, fromAndTo[i]);
            source = source.replace(fromAndTo[i], fromAndTo[i + 1]);
        }
        return write(folder.resolve("sum/SumProblem.java"), source).getParent();
    }

    /** The example plugin with a checker of its own, as {@code folder/pairsum}. */
    public static Path pairsum(Path folder) throws IOException {
        return copy("pairsum", folder.resolve("pairsum"));
    }

    /** A spec with subtasks and a test of each kind, as {@code folder/scored}. */
    public static Path scored(Path folder) throws IOException {
        needs("cc");
        return copy("scored", folder.resolve("scored"));
    }

    /** The suite of {@link #scored} in format version 2, as {@code folder/scored}. Of its ten tests, added-hack was added. */
    static Path scoredSuite(Path folder) throws IOException {
        return copy("scored-suite", folder.resolve("scored"));
    }

    /** The folder of {@code -o} after a build of {@link #scored} with added-hack, with the note of whose suite it holds. */
    static Path scoredOut(Path folder) throws IOException {
        return copy("scored-out", folder.resolve("out"));
    }

    /** What {@code import} made of a Kattis package with groups, an output validator and an input validator. */
    static Path imported(Path folder) throws IOException {
        needs("cc");
        return copy("imported", folder.resolve("imported"));
    }

    /** The released manual's examples, whole. */
    static Path manualExamples(Path target) throws IOException {
        return copy("manual-examples", target);
    }

    /** The spec and the sample of one of the manual's examples. */
    static Path example(String name, Path folder) throws IOException {
        return copy("examples/" + name, folder.resolve(name));
    }

    private static Path copy(String name, Path target) throws IOException {
        for (Map.Entry<String, String> file : contents(FOLDER.resolve(name)).entrySet()) {
            // The extra suffix keeps the formatter away from a frozen source.
            Path copy = target.resolve(file.getKey().replace(".java.txt", ".java"));
            Files.createDirectories(copy.getParent());
            Files.writeString(copy, file.getValue(), ISO_8859_1);
        }
        return target;
    }
}
