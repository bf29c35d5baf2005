package cairn.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.problem.ProblemFolder;
import cairn.problem.store.FpsContents;
import cairn.problem.store.TestFiles;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells what lies at a path: one problem in some judge's format, or an archive of many. */
public final class Packages {
    /** How many folders deep the problems of an archive may lie. */
    private static final int DEEPEST = 3;

    /** A problem that is read only when its turn comes, so that a broken one stops no other. */
    public record Entry(String name, Supplier<PackageReader> reader) {}

    private Packages() {}

    /** The problems at a path. None if nothing there looks like one. */
    public static List<Entry> at(Path path) {
        if (Files.isDirectory(path)) {
            return in(new PackageRoot(path.toString(), path), idOf(path), DEEPEST);
        }
        if (!isPacked(path)) {
            return List.of();
        }
        return DataFile.of(path).endsWith(".zip") ? inZip(path) : inFps(path, path.toString());
    }

    /** Whether a folder is itself one problem. */
    public static boolean isOne(Path folder) {
        return readerOf(new PackageRoot(folder.toString(), folder)).isPresent();
    }

    private static boolean isPacked(Path path) {
        return Files.isRegularFile(path) && path.toString().matches("(?is).*[.](zip|xml)");
    }

    private static String idOf(Path path) {
        Path name = path.toAbsolutePath().normalize().getFileName();
        return name == null ? "problem" : name.toString().replaceFirst("(?i)[.](zip|xml)$", "");
    }

    private static List<Entry> inZip(Path zip) {
        PackageRoot root = PackageRoot.unpacked(zip);
        root.requireContained();
        List<Entry> entries = in(root, idOf(zip), DEEPEST);
        if (entries.isEmpty()) {
            throw root.fault(nothingKnown());
        }
        return entries;
    }

    private static String nothingKnown() {
        return "it has no problem.xml, problem.yaml or config.yaml, and no input such as 1.in";
    }

    private static List<Entry> inFps(Path file, String name) {
        List<List<FpsContents.Field>> items;
        try {
            items = FpsContents.items(file, new TempDir());
        } catch (IOException e) {
            throw UsageException.of("read", name, e);
        }
        if (items.isEmpty()) {
            throw new UsageException("cannot open " + name
                    + ": it is no FPS file, since it has no <item>; for a Polygon package, give its folder");
        }
        return IntStream.range(0, items.size())
                .mapToObj(i -> {
                    String number = items.size() == 1 ? "" : "-" + (i + 1);
                    String shown = name + number.replace("-", ", item ");
                    return new Entry(
                            shown, () -> new FpsReader(shown, idOf(file) + number, items.get(i)).readAndCheck());
                })
                .toList();
    }

    private static List<Entry> in(PackageRoot root, String id, int depth) {
        Optional<BiFunction<PackageRoot, String, PackageReader>> reader = readerOf(root);
        if (reader.isPresent()) {
            return List.of(new Entry(root.name(), () -> {
                root.requireContained();
                return reader.get().apply(root, id).readAndCheck();
            }));
        }
        List<Entry> entries = new ArrayList<>();
        List<Path> unknown = new ArrayList<>();
        for (Path child : depth == 0 ? List.<Path>of() : root.list("")) {
            if (isPacked(child)) {
                entries.addAll(packed(root.inner(child)));
            } else if (Files.isDirectory(child) && !ProblemFolder.nameOf(child).equals("out")) {
                List<Entry> inner = in(root.inner(child), idOf(child), depth - 1);
                entries.addAll(inner);
                unknown.addAll(inner.isEmpty() && depth == DEEPEST ? List.of(child) : List.of());
            }
        }
        if (entries.size() > 1) {
            unknown.stream()
                    .map(root::inner)
                    .forEach(child -> entries.add(broken(child.name(), child.fault(nothingKnown()))));
        }
        return entries;
    }

    /** A zip in an archive is one problem, and is unpacked when its turn comes. */
    private static List<Entry> packed(PackageRoot file) {
        if (DataFile.of(file.path()).endsWith(".zip")) {
            return List.of(new Entry(file.name(), () -> {
                List<Entry> inner = inZip(file.path());
                if (inner.size() > 1) {
                    throw file.fault("it holds several problems; unpack it");
                }
                return inner.get(0).reader.get();
            }));
        }
        try {
            boolean isFps = DataFile.of(file.path())
                    .read(in -> new String(in.readNBytes(4096), ISO_8859_1))
                    .contains("<fps");
            return isFps ? inFps(file.path(), file.name()) : List.of();
        } catch (UsageException unreadable) {
            return List.of(broken(file.name(), unreadable));
        }
    }

    private static Entry broken(String name, UsageException why) {
        return new Entry(name, () -> {
            throw why;
        });
    }

    private static Optional<BiFunction<PackageRoot, String, PackageReader>> readerOf(PackageRoot root) {
        if (root.find("problem.xml").isPresent()) {
            return Optional.of(PolygonReader::new);
        }
        if (root.find("config.yaml", "testdata/config.yaml").isPresent()
                || (root.find("testdata").isPresent()
                        && root.find("problem.yaml").isPresent())) {
            return Optional.of(HydroReader::new);
        }
        if (root.find("problem.yaml", "domjudge-problem.ini", "data/secret").isPresent()) {
            return Optional.of(KattisReader::new);
        }
        boolean hasInputs = root.list("").stream()
                .flatMap(entry ->
                        Files.isDirectory(entry) && ProblemFolder.nameOf(entry).matches(PairsReader.DATA)
                                ? ProblemFolder.list(entry).stream()
                                : Stream.of(entry))
                .anyMatch(file -> Files.isRegularFile(file) && TestFiles.isInputName(root.relative(file)));
        return hasInputs ? Optional.of(PairsReader::new) : Optional.empty();
    }
}
