package cairn.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.ProblemFolder;
import cairn.problem.store.ZipContents;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The folder of a package, which is only ever read, and out of which none of its paths may lead.
 *
 * @param name the package as the user has named it, which may be a zip
 */
record PackageRoot(String name, Path path) {
    private static final int MOST_GIB = 4;
    private static final int MOST_FILES = 100_000;
    private static final int MOST_TEXT_BYTES = 4 << 20;

    /** Unpacks a zip into a temporary folder, which lasts until cairn ends. */
    static PackageRoot unpacked(Path zip) {
        PackageRoot root = new PackageRoot(zip.toString(), new TempDir().folder());
        try (ZipContents contents = new ZipContents(zip, null)) {
            Set<String> links = contents.links();
            List<DataFile> files = contents.files(MOST_GIB);
            files.forEach(file -> root.place(file.relative()));
            // Links come last, so that nothing is written through one.
            for (DataFile file : files.stream()
                    .sorted(Comparator.comparing(each -> links.contains(each.relative())))
                    .toList()) {
                root.unpack(file, links.contains(file.relative()));
            }
        } catch (IOException e) {
            throw UsageException.of("read", zip, e);
        }
        return root;
    }

    private void unpack(DataFile file, boolean isLink) throws IOException {
        Path place = place(file.relative());
        if (!isLink) {
            try (OutputStream out = Folders.open(place)) {
                file.read(in -> in.transferTo(out));
            }
            return;
        }
        Path parent = ProblemFolder.parentOf(place);
        for (Path above = parent; !above.equals(path); above = ProblemFolder.parentOf(above)) {
            if (Files.isSymbolicLink(above)) {
                throw leadsOutside(file.relative());
            }
        }
        Folders.create(parent);
        String target = file.read(in -> new String(in.readNBytes(4096), UTF_8));
        Files.createSymbolicLink(place, Path.of(target));
    }

    PackageRoot inner(Path folder) {
        return new PackageRoot(nameOf(folder), folder);
    }

    /** Refuses a package with a link that leads out of it, with anything but files and folders, or with too many of those. */
    void requireContained() {
        try (Stream<Path> all = Files.walk(path.toRealPath())) {
            Path real = path.toRealPath();
            List<Path> entries = all.limit(MOST_FILES + 1L).toList();
            if (entries.size() > MOST_FILES) {
                throw fault("it has more than 100,000 files");
            }
            for (Path entry : entries) {
                if (Files.isSymbolicLink(entry)
                        && Files.exists(entry)
                        && !entry.toRealPath().startsWith(real)) {
                    throw leadsOutside(Folders.relative(real, entry));
                }
                if (Files.exists(entry) && !Files.isRegularFile(entry) && !Files.isDirectory(entry)) {
                    throw fault(Folders.relative(real, entry) + " is neither a file nor a folder");
                }
            }
        } catch (IOException e) {
            throw UsageException.of("read", name, e);
        }
    }

    /** Where a path that the package states would be. */
    Path place(String relative) {
        String forward = relative.replace('\\', '/');
        if (forward.matches("(?s)(/|[A-Za-z]:).*")
                || List.of(forward.split("/")).contains("..")) {
            throw leadsOutside(relative);
        }
        try {
            return Folders.resolve(path, forward).normalize();
        } catch (IOException | IllegalArgumentException e) {
            throw fault("no file can have the name " + relative);
        }
    }

    private UsageException leadsOutside(String relative) {
        return fault(relative + " leads outside the package; put a copy of the file inside it");
    }

    /** The first of these files or folders that exists. */
    Optional<Path> find(String... relatives) {
        return Stream.of(relatives).map(this::place).filter(Files::exists).findFirst();
    }

    /** {@code what} is as in "the checker". */
    Path require(String relative, String what) {
        return find(relative)
                .filter(Files::isRegularFile)
                .orElseThrow(() -> fault(what + ", " + relative + ", is missing"));
    }

    /** The entries of the first of these folders that exists. */
    List<Path> list(String... folders) {
        return find(folders).filter(Files::isDirectory).map(ProblemFolder::list).orElse(List.of());
    }

    String relative(Path file) {
        return Folders.relative(
                path.toAbsolutePath().normalize(), file.toAbsolutePath().normalize());
    }

    private String nameOf(Path file) {
        return name.replaceFirst("[/\\\\]+$", "")
                + File.separator
                + relative(file).replace('/', File.separatorChar);
    }

    /** A file under the name by which the user knows it. */
    DataFile data(Path file) {
        return new DataFile(nameOf(file), relative(file), () -> Files.newInputStream(file));
    }

    /** All of a description or a statement. */
    String text(Path file) {
        if (file.toFile().length() > MOST_TEXT_BYTES) {
            throw fault(relative(file) + " is past the limit of 4 MiB for such a file");
        }
        return data(file).text().replace("\r\n", "\n");
    }

    UsageException fault(String what) {
        return new UsageException(Escaper.text("cannot open " + name + ": " + what));
    }
}
