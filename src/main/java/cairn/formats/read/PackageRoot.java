package cairn.formats.read;

import cairn.exec.source.Language;
import cairn.formats.program.SingleSource;
import cairn.problem.CheckerProtocol;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.store.FileTree;
import cairn.support.Lists;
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
import java.util.stream.Stream;

/**
 * The root folder of another judge's package. Finds and reads its files and programs, and refuses any path that leads out of it.
 *
 * @param name the package's path as the user gave it, which may be a zip
 * @param ledger records each file that is read, required or handed out as data
 */
public record PackageRoot(String name, Path path, Ledger ledger) {
    private static final long MAX_BYTES = 4L << 30;
    private static final int MAX_FILES = 100_000;
    private static final int MAX_TEXT_BYTES = 4 << 20;

    public PackageRoot(String name, Path path) {
        this(name, path, new Ledger("", any -> false));
    }

    /** Unpacks a zip into a temporary folder, which lasts until cairn exits. */
    public static PackageRoot unpack(Path zip) {
        PackageRoot root = new PackageRoot(zip.toString(), new TempDir().folder());
        try (FileTree contents = FileTree.open(zip, zip.toString(), null, MAX_BYTES)) {

            // Links come last, so that nothing is written through one.
            for (FileTree.Entry file :
                    Lists.sorted(contents.files(MAX_BYTES), Comparator.comparing(FileTree.Entry::kind))) {
                root.extract(file);
            }
        } catch (IOException e) {
            throw UsageException.of("read", zip, e);
        }
        return root.requireContained();
    }

    private void extract(FileTree.Entry entry) throws IOException {
        DataFile file = entry.file();
        Path target = resolve(file.relative());
        if (entry.kind() != FileTree.Kind.LINK) {
            try (OutputStream out = Folders.open(target)) {
                file.read(in -> in.transferTo(out));
            }
            return;
        }
        Path parent = ProblemFolder.parentOf(target);
        for (Path above = parent; !above.equals(path); above = ProblemFolder.parentOf(above)) {
            if (Files.isSymbolicLink(above)) {
                throw leadsOutside(file.relative());
            }
        }
        Folders.create(parent);
        Files.createSymbolicLink(target, Path.of(entry.linkTarget()));
    }

    /** Refuses a package that has a link leading out of it, a special file, or too many files. */
    public PackageRoot requireContained() {
        try (Stream<Path> all = Files.walk(path.toRealPath())) {
            Path real = path.toRealPath();
            List<Path> entries = all.limit(MAX_FILES + 1L).toList();
            if (entries.size() > MAX_FILES) {
                throw error("it has more than 100,000 files");
            }
            for (Path entry : Lists.filter(entries, Files::exists)) {
                if (Files.isSymbolicLink(entry) && !entry.toRealPath().startsWith(real)) {
                    throw leadsOutside(Folders.relative(real, entry));
                }
                if (!Files.isRegularFile(entry) && !Files.isDirectory(entry)) {
                    throw error(Folders.relative(real, entry) + " is neither a file nor a folder");
                }
            }
            return this;
        } catch (IOException e) {
            throw UsageException.of("read", name, e);
        }
    }

    /** Resolves a path that the package states. The file need not exist. */
    public Path resolve(String relative) {
        String forward = relative.replace('\\', '/');
        if (forward.matches("(?s)(/|[A-Za-z]:).*") || ("/" + forward + "/").contains("/../")) {
            throw leadsOutside(relative);
        }
        try {
            return Folders.resolve(path, forward).normalize();
        } catch (IOException | IllegalArgumentException e) {
            throw error("no file can have the name " + relative);
        }
    }

    private UsageException leadsOutside(String relative) {
        return error(relative + " leads outside the package; put a copy of the file inside it");
    }

    /** The first of these files or folders that exists. */
    public Optional<Path> find(String... relatives) {
        return Stream.of(relatives).map(this::resolve).filter(Files::exists).findFirst();
    }

    public boolean hasAny(String... relatives) {
        return find(relatives).isPresent();
    }

    /** A file that must exist. {@code role} is for the error, as in "the checker". */
    public Path require(String relative, String role) {
        Optional<Path> file = find(relative).filter(Files::isRegularFile);
        file.ifPresent(ledger::take);
        return file.orElseThrow(() -> error(role + ", " + relative + ", is missing"));
    }

    /** The entries of the first of these folders that exists. */
    public List<Path> list(String... folders) {
        return find(folders).map(ProblemFolder::children).orElse(List.of());
    }

    public String relative(Path file) {
        return Folders.relative(
                path.toAbsolutePath().normalize(), file.toAbsolutePath().normalize());
    }

    /** A file of the package, under the name by which the user knows it. */
    public DataFile data(Path file) {
        ledger.take(file);
        String shown = name.replaceFirst("[/\\\\]+$", "") + ("/" + relative(file)).replace('/', File.separatorChar);
        return new DataFile(shown, relative(file), () -> Files.newInputStream(file));
    }

    /** A configuration file or a statement, which must be small enough to hold in memory. */
    DataFile smallFile(Path file) {
        if (file.toFile().length() > MAX_TEXT_BYTES) {
            throw error(relative(file) + " is past the limit of 4 MiB for such a file");
        }
        return data(file);
    }

    /** The text of a configuration file or a statement, with LF line ends. */
    public String text(Path file) {
        return smallFile(file).text().replace("\r\n", "\n");
    }

    public UsageException error(String reason) {
        return new UsageException(Escaper.text("cannot open " + name + ": " + reason));
    }

    /** The error for a feature that cairn lacks, as in "runs a solution twice". */
    public UsageException unsupported(String feature) {
        return error("it " + feature + ", which cairn does not support");
    }

    /**
     * Loads a program that is one source. {@code role} is for errors, as in "checker". In a package that cairn wrote, this is
     * the setter's own program inside the adapter for the target judge, since a program cannot be wrapped twice.
     */
    public JuryProgram program(String role, Path source, CheckerProtocol protocol) {
        ledger.take(source);
        if (!ProblemFolder.isSource(source)) {
            throw error("the " + role + " " + relative(source) + " is not in " + Language.listTitles());
        }
        return SingleSource.unwrap(JuryProgram.of(source, protocol));
    }

    /** Loads a checker whose protocol is not stated. */
    public JuryProgram checker(Path file) {
        return program("checker", file, CheckerProtocol.UNSTATED);
    }
}
