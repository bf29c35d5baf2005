package cairn.cli.call;

import cairn.problem.store.TestFiles;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** The files that a command reads, so that a slip in the name of an output destroys none of them. */
final class InputFiles {
    private final List<Path> files = new ArrayList<>();

    synchronized void add(Path file) {
        files.add(file);
    }

    /** Notes the files that some tests were found in. A page among them is an earlier report, and no test. */
    void add(List<Path> paths, TestFiles tests) {
        paths.forEach(this::add);
        tests.all().stream()
                .map(DataFile::name)
                .filter(name -> !name.endsWith(".html") && new File(name).isFile())
                .forEach(name -> add(Path.of(name)));
    }

    synchronized void refuseToReplace(Path output) {
        if (Files.isRegularFile(output)
                && files.stream()
                        .anyMatch(
                                file -> Files.isRegularFile(file) && Uncheck.apply(Files::isSameFile, file, output))) {
            throw new UsageException("writing " + output + " would replace the file being read; choose another name");
        }
    }
}
