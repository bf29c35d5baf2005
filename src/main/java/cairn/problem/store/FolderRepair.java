package cairn.problem.store;

import cairn.input.finding.FileReport;
import cairn.input.finding.ValidationReport;
import cairn.support.cache.Fingerprint;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOBiFunction;

/** Repairs the inputs of a folder, zip or FPS file into a folder, under the same names and with their answers. */
public final class FolderRepair {

    private final Path source;
    private final Path target;
    private final IOBiFunction<InputStream, OutputStream, ValidationReport> conversion;
    private final boolean inPlace;

    /** Only if the target is the source itself are files replaced. */
    public FolderRepair(Path source, Path target, IOBiFunction<InputStream, OutputStream, ValidationReport> conversion)
            throws IOException {
        if (!Files.isDirectory(target) && (Files.exists(target) || TestFiles.isCollection(target))) {
            throw new UsageException(
                    "the tests of " + source + " are repaired into a folder, and " + target + " names a file");
        }
        this.source = source;
        this.target = target;
        this.conversion = conversion;
        this.inPlace = Files.isDirectory(source) && Files.isDirectory(target) && Files.isSameFile(source, target);
    }

    /** Hands over a note on each thing that is passed over, and then the result of each input, in order. */
    public void run(Consumer<String> notes, Consumer<FileReport> results) throws IOException {
        try (TestFiles files = new TestFiles(List.of(source));
                TempDir temp = new TempDir()) {
            files.notes().forEach(notes);
            List<TestFiles.Pair> pairs = new ArrayList<>(files.pairs());
            if (!inPlace && Files.isDirectory(source) && Files.isDirectory(target)) {
                // Or each run of `normalize P . -o fixed` would repair the one before it.
                String inner = Folders.relative(source.toRealPath(), target.toRealPath()) + "/";
                if (pairs.removeIf(pair -> pair.input().relative().startsWith(inner))) {
                    notes.accept("passed over " + target + ", where the repaired tests go");
                }
            }
            pairs.forEach(pair -> results.accept(repair(pair, temp.folder().resolve("repaired"))));
        }
    }

    private FileReport repair(TestFiles.Pair pair, Path draft) {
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

    /** Writes none of the files if one of them is refused. */
    private void copy(List<DataFile> files) throws IOException {
        Map<Path, DataFile> missing = new LinkedHashMap<>();
        for (DataFile file : files) {
            Path place = placeOf(file);
            if (!Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
                missing.put(place, file);
            } else if (!Files.isRegularFile(place)
                    || !Fingerprint.ofContent(file).equals(Fingerprint.ofContent(place))) {
                throw new IOException("a different " + file.relative() + " is already in " + target
                        + "; delete it, or choose another folder");
            }
        }
        missing.forEach((place, file) -> write(file, place));
    }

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
