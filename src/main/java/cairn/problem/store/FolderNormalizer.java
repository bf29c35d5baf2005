package cairn.problem.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import cairn.input.report.FileReport;
import cairn.input.report.ValidationReport;
import cairn.support.cache.Fingerprint;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import cairn.support.message.Diagnostic;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOBiFunction;

/**
 * Normalizes the inputs of a folder, zip or FPS file into a folder, under the same names and with their answers. Files are
 * replaced only if the target is the source itself.
 */
public record FolderNormalizer(
        Path source, Path target, IOBiFunction<InputStream, OutputStream, ValidationReport> conversion) {

    /** Reports first what is skipped, and then the result of each input, in order. */
    public void run(Consumer<Diagnostic> notes, Consumer<FileReport> results) throws IOException {
        if (!Files.isDirectory(target) && (Files.exists(target) || TestFiles.isCollection(target))) {
            throw new UsageException(
                    "the tests of " + source + " are repaired into a folder, and " + target + " names a file");
        }
        boolean areFolders = Files.isDirectory(source) && Files.isDirectory(target);
        boolean inPlace = areFolders && Files.isSameFile(source, target);
        try (TestFiles files = new TestFiles(List.of(source));
                TempDir temp = new TempDir()) {
            files.skipped().forEach(notes);
            List<TestFiles.Pair> pairs = new ArrayList<>(files.pairs());
            if (areFolders && !inPlace) {
                // Otherwise each run of `normalize P . -o fixed` would read the previous run's output.
                String inner = Folders.relative(source.toRealPath(), target.toRealPath()) + "/";
                if (pairs.removeIf(pair -> pair.input().relative().startsWith(inner))) {
                    notes.accept(Diagnostic.note("tests", "", "skipped " + target + ", where the repaired tests go"));
                }
            }
            Path draft = temp.newFile(".in");
            pairs.forEach(pair -> results.accept(repair(pair, draft, inPlace)));
        }
    }

    private FileReport repair(TestFiles.Pair pair, Path draft, boolean inPlace) {
        DataFile input = pair.input();
        try {
            ValidationReport report;
            try (OutputStream out = TempDir.create(draft)) {
                report = input.read(in -> conversion.apply(in, out));
            }
            DataFile repaired = DataFile.of(draft, input.relative());
            if (report.isReadable() && !inPlace) {
                copy(pair.answer() == null ? List.of(repaired) : List.of(pair.answer(), repaired));
            } else if (report.isReadable() && !report.isValid()) {
                write(repaired, Folders.resolve(target, input.relative()));
            }
            return new FileReport(input.name(), report, null, List.of());
        } catch (IOException e) {
            return FileReport.failed(input.name(), UsageException.of("repair", input.name(), e));
        } catch (UsageException e) {
            return FileReport.failed(input.name(), e);
        }
    }

    /** Copies files into the target: all of them or, if a different file is in the way of one, none. */
    private void copy(List<DataFile> files) throws IOException {
        Map<Path, DataFile> missing = new LinkedHashMap<>();
        for (DataFile file : files) {
            Path place = placeOf(file);
            if (!Files.exists(place, NOFOLLOW_LINKS)) {
                missing.put(place, file);
            } else if (!Files.isRegularFile(place)
                    || !Fingerprint.ofContent(file).equals(Fingerprint.ofContent(place))) {
                throw new IOException("a different " + file.relative() + " is already in " + target
                        + "; delete it, or choose another folder");
            }
        }
        missing.forEach((place, file) -> write(file, place));
    }

    /** The path of a file in the target, which no link may lead out of. */
    private Path placeOf(DataFile file) throws IOException {
        Path place = Folders.resolve(target, file.relative());
        for (Path above = place.getParent(); above != null && !above.equals(target); above = above.getParent()) {
            if (Files.isSymbolicLink(above) && !above.toRealPath().startsWith(target.toRealPath())) {
                throw new IOException("the link " + above + " leads outside " + target);
            }
        }
        return place;
    }

    private static void write(DataFile file, Path place) {
        AtomicFile.write(place, out -> file.read(in -> in.transferTo(out)));
    }
}
