package cairn.judge.students;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.exec.source.SourceDependencies;
import cairn.support.io.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Writes classes, and lists their students with the files of each one's program. Nothing is compiled. */
abstract class ClassFixture {
    static final String MAIN = "int main(void) { return 0; }\n";
    static final String OTHER = "int main(void) { return 1; }\n";

    @TempDir
    Path folder;

    List<Assignment> problems = List.of();

    @Nullable
    String main;

    private int classes;

    @BeforeEach
    void oneProblem() {
        needs("cc", "python3", "javac");
        problems = List.of(problem("add"));
    }

    static Assignment problem(String... names) {
        return new Assignment(Fixtures.task(Fixtures.JOHN), List.of(names));
    }

    /** Writes a class. A path is followed by its text after an equals sign, or else is a C program that is unlike any other. */
    Path classOf(String... files) throws IOException {
        Path root = folder.resolve("c" + classes++).resolve("class");
        for (Map.Entry<String, String> file : textsOf(files).entrySet()) {
            write(root.resolve(file.getKey()), file.getValue());
        }
        return root;
    }

    Path zipOf(String... files) throws IOException {
        return Fixtures.zip(
                folder.resolve("z" + classes++ + ".zip"),
                textsOf(files).entrySet().stream()
                        .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                        .toArray(String[]::new));
    }

    private static Map<String, String> textsOf(String... files) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (String file : files) {
            String[] parts = file.split("=", 2);
            texts.put(parts[0], parts.length > 1 ? parts[1] : MAIN + "// " + file);
        }
        return texts;
    }

    static Path tar(Path path, String... files) throws IOException {
        try (OutputStream out = Folders.open(path);
                TarArchiveOutputStream tar =
                        new TarArchiveOutputStream(path.toString().endsWith("gz") ? new GZIPOutputStream(out) : out)) {
            for (Map.Entry<String, String> file : textsOf(files).entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry("./" + file.getKey());
                entry.setSize(file.getValue().length());
                tar.putArchiveEntry(entry);
                tar.write(file.getValue().getBytes(UTF_8));
                tar.closeArchiveEntry();
            }
        }
        return path;
    }

    /** Each student's name and number, and for each problem the sources that would be compiled, or why there are none. */
    List<String> rows(Path... paths) throws IOException {
        try (Roster roster = Roster.open(List.of(paths), problems, null, main)) {
            return roster.students().stream()
                    .map(student ->
                            student.name() + student.id().map(id -> " #" + id).orElse("") + ": "
                                    + student.read().submissions().stream()
                                            .map(ClassFixture::describe)
                                            .collect(Collectors.joining(", ")))
                    .toList();
        }
    }

    private static String describe(Submission submission) {
        if (submission.status() != Submission.Status.READY) {
            return submission.status().name();
        }
        try (Submission.Staged staged = submission.stage()) {
            return Stream.concat(
                            Stream.of(submission.relative()),
                            SourceDependencies.of(staged.solution().source()).keySet().stream())
                    .collect(Collectors.joining(" + "));
        }
    }

    void assertRows(Path path, String... expected) throws IOException {
        assertEquals(List.of(expected), rows(path));
    }
}
