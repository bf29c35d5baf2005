package cairn.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.formats.fps.FpsReader;
import cairn.formats.lemon.CenaReader;
import cairn.formats.lemon.ContestReader;
import cairn.formats.lemon.LemonReader;
import cairn.formats.plain.PlainFormat;
import cairn.formats.read.Ledger;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.write.PackageFormat;
import cairn.problem.ProblemFolder;
import cairn.problem.builder.ClassFolders;
import cairn.problem.store.FpsContents;
import cairn.problem.store.FpsContents.Field;
import cairn.support.Lists;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the packages of other judges at a path, which may be one problem or an archive of many, and detects their formats.
 *
 * @param students true for the paths of students' work, in which nothing is looked for
 */
public record PackageFinder(Predicate<Path> students) {
    /** How many folders deep the problems of an archive may lie. */
    private static final int MAX_DEPTH = 3;

    private static final String UNKNOWN_FORMAT =
            "it has no problem.xml, problem.yaml or config.yaml, and no input such as 1.in";

    /** A problem that is read only on demand, so that a broken one stops no other. */
    public record Entry(String name, Supplier<PackageReader> reader, Optional<InContest> contest) {
        Entry(String name, Supplier<PackageReader> reader) {
            this(name, reader, Optional.empty());
        }

        private static Entry broken(String name, UsageException error) {
            return new Entry(name, () -> {
                throw error;
            });
        }
    }

    /** What a contest says of a problem: the name of its sources without an extension, and the folder of the students. */
    public record InContest(String sourceName, Path students) {}

    /** The problems in a folder, a zip, an FPS file or a contest's file. Empty if nothing there looks like one. */
    public List<Entry> find(Path path) {
        if (Files.isDirectory(path)) {
            return inFolder(new PackageRoot(path.toString(), path), idOf(path), MAX_DEPTH);
        }
        if (isFile(path, ".cdf")) {
            Path folder = ProblemFolder.parentOf(path);
            PackageRoot root = new PackageRoot(folder.toString(), folder);
            return inContest(root, "source", LemonReader.problemsIn(root, path));
        }
        return isFile(path, ".zip")
                ? inZip(path)
                : isFile(path, ".xml") ? inFps(path, path.toString(), idOf(path)) : List.of();
    }

    /** True if the folder is itself a contest or the package of one problem, so that what lies in it is no problem of its own. */
    public boolean isPackage(Path folder) {
        PackageRoot root = new PackageRoot(folder.toString(), folder);
        return root.hasAny(CenaReader.FILE) || !lemonFiles(root).isEmpty() || detect(root, idOf(folder)) != null;
    }

    private static List<Path> lemonFiles(PackageRoot root) {
        return root.hasAny("data") ? Lists.filter(root.list(""), file -> isFile(file, ".cdf")) : List.of();
    }

    /** A problem's id is the name of its sources, and the problem is named as if it were a folder of the contest. */
    private List<Entry> inContest(PackageRoot contest, String students, List<ContestReader.Listed> problems) {
        if (problems.isEmpty()) {
            throw contest.error("the contest has no problem");
        }
        List<String> ids = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        for (ContestReader.Listed problem : problems) {
            String id = Phrases.uniqueName(PackageReader.safeName(problem.sourceName(), "problem"), ids);
            ids.add(id);
            String name = contest.data(contest.resolve(id)).name();
            // The problem is confined to the folder data, so that its checker cannot read the students' files.
            PackageRoot root = new PackageRoot(name, contest.resolve("data"));
            InContest place = new InContest(problem.sourceName(), contest.resolve(students));
            Supplier<PackageReader> reader =
                    () -> problem.reader().apply(toRead(root, "lemon"), id).readAndCheck();
            entries.add(new Entry(name, reader, Optional.of(place)));
        }
        return entries;
    }

    private static boolean isFile(Path path, String extension) {
        return Files.isRegularFile(path) && DataFile.of(path).endsWith(extension);
    }

    private static String idOf(Path path) {
        Path name = path.toAbsolutePath().normalize().getFileName();
        return name == null ? "problem" : name.toString().replaceFirst("(?i)[.](zip|xml)$", "");
    }

    private List<Entry> inZip(Path zip) {
        PackageRoot root = PackageRoot.unpack(zip);
        List<Entry> entries = inFolder(root, idOf(zip), MAX_DEPTH);
        if (entries.isEmpty()) {
            throw root.error(UNKNOWN_FORMAT);
        }
        return entries;
    }

    private static List<Entry> inFps(Path file, String name, String id) {
        List<List<Field>> items = DataFile.named(name, file).read(in -> FpsContents.items(file, new TempDir()));
        if (items.isEmpty()) {
            throw new UsageException("cannot open " + name
                    + ": it is no FPS file, since it has no <item>; for a Polygon package, give its folder");
        }
        List<Entry> entries = new ArrayList<>();
        for (List<Field> item : items) {
            String suffix = items.size() == 1 ? "" : "-" + (entries.size() + 1);
            // An item is named as if it were a folder in the file.
            String itemName = name + suffix.replace("-", File.separator);
            entries.add(new Entry(itemName, () -> new FpsReader(itemName, id + suffix, item).readAndCheck()));
        }
        return entries;
    }

    private List<Entry> inFolder(PackageRoot root, String id, int depth) {
        // HUSTOJ exports a zip in which an FPS file has the name of Polygon's description.
        List<Entry> items = root.find("problem.xml")
                .map(file -> inNestedXml(new PackageRoot(root.data(file).name(), file), id))
                .orElse(List.of());
        if (!items.isEmpty()) {
            return items;
        }
        List<Path> contests = lemonFiles(root);
        if (contests.size() > 1) {
            throw root.error("it has several contests; name one, such as "
                    + root.data(contests.get(0)).name());
        } else if (contests.size() == 1) {
            return inContest(root, "source", LemonReader.problemsIn(root, contests.get(0)));
        } else if (root.hasAny(CenaReader.FILE)) {
            return inContest(root, "src", CenaReader.problemsIn(root));
        }
        Supplier<PackageReader> reader = detect(root, id);
        if (reader != null) {
            return List.of(new Entry(root.name(), reader));
        }
        List<Entry> entries = new ArrayList<>();
        List<Entry> unknown = new ArrayList<>();
        for (Path path : depth == 0 ? List.<Path>of() : withoutClasses(root.list(""))) {
            PackageRoot child = new PackageRoot(root.data(path).name(), path);
            if (isFile(path, ".zip")) {
                entries.add(new Entry(child.name(), () -> readNestedZip(child)));
            } else if (isFile(path, ".xml")) {
                entries.addAll(inNestedXml(child, idOf(path)));
            } else if (Files.isDirectory(path) && !path.endsWith("out")) {
                boolean hasProblem = entries.addAll(inFolder(child, idOf(path), depth - 1));
                if (!hasProblem) {
                    unknown.add(Entry.broken(child.name(), child.error(UNKNOWN_FORMAT)));
                }
            }
        }
        entries.addAll(depth == MAX_DEPTH && entries.size() > 1 ? unknown : List.of());
        return entries;
    }

    /** Leaves out students' work: what the user has named so, and a folder whose sources are named after the problems beside it. */
    private List<Path> withoutClasses(List<Path> entries) {
        List<Path> others = Lists.filter(entries, students.negate());
        Set<String> problems = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        problems.addAll(Lists.map(Lists.filter(others, this::isPackage), PackageFinder::idOf));
        Predicate<Path> isSolution =
                file -> ProblemFolder.isSource(file) && problems.contains(ProblemFolder.stemOf(file));
        Predicate<Path> isClass = entry -> !problems.contains(idOf(entry)) && ClassFolders.holds(entry, isSolution);
        return problems.isEmpty() ? others : Lists.filter(others, isClass.negate());
    }

    /** Reads a zip within an archive, which must hold one problem. */
    private PackageReader readNestedZip(PackageRoot zip) {
        List<Entry> entries = inZip(zip.path());
        if (entries.size() > 1) {
            throw zip.error("it holds several problems; unpack it");
        }
        return entries.get(0).reader.get();
    }

    /** The problems of an XML file within an archive; none unless it is an FPS file. */
    private static List<Entry> inNestedXml(PackageRoot xml, String id) {
        try {
            DataFile file = BomStripper.file(DataFile.of(xml.path()));
            String start = file.read(in -> new String(in.readNBytes(4096), ISO_8859_1));
            return start.contains("<fps") ? inFps(xml.path(), xml.name(), id) : List.of();
        } catch (UsageException unreadable) {
            return List.of(Entry.broken(xml.name(), unreadable));
        }
    }

    /** Chooses the reader for a folder by the files in it. Returns null if the folder is no package. */
    private @Nullable Supplier<PackageReader> detect(PackageRoot root, String id) {
        if (root.hasAny("task.yaml", "task.yaml.orig")) {
            return () -> {
                throw root.unsupported("has a task.yaml, and so is a task of CMS");
            };
        }
        for (PackageFormat format : Formats.ALL) {
            PackageFormat.Opener opener = format.recognize(root).orElse(null);
            if (opener != null && !(format instanceof PlainFormat && onlyWrapsAPackage(root))) {
                return () ->
                        opener.open(toRead(root, format.name()), id, students).readAndCheck();
            }
        }
        return null;
    }

    /** True if a folder's only entry is a judge's package, which its name, such as "testdata", must not turn into bare tests. */
    private static boolean onlyWrapsAPackage(PackageRoot root) {
        List<Path> entries = root.list("");
        if (entries.size() != 1 || !Files.isDirectory(entries.get(0))) {
            return false;
        }
        PackageRoot inner = new PackageRoot(root.name(), entries.get(0));
        return Formats.ALL.stream()
                .anyMatch(format -> !(format instanceof PlainFormat)
                        && format.recognize(inner).isPresent());
    }

    /** A package's root with a ledger of its own, since each reading starts afresh. */
    private PackageRoot toRead(PackageRoot root, String format) {
        return new PackageRoot(root.name(), root.path(), new Ledger(format, students)).requireContained();
    }
}
