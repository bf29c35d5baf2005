package cairn.formats.read;

import cairn.problem.Extras.Leftover;
import cairn.problem.ProblemFolder;
import cairn.support.Lists;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The account of one package: which of its files and keys a reader has taken. Whatever is left when the reader has finished
 * is carried, is named in a warning, or stops the command.
 */
public final class Ledger {
    /** How many names a message lists for one folder or file. */
    private static final int LISTED = 4;

    /** A key by its path in a file. The items of a list share their paths. */
    private record Key(String file, String path) {}

    private final String format;
    private final Predicate<Path> students;
    private final Set<Path> takenFiles = new HashSet<>();
    private final Set<Path> carriedFiles = new HashSet<>();
    private final Map<Key, Object> keys = new LinkedHashMap<>();
    private final Set<Key> takenKeys = new HashSet<>();
    private final Set<Key> carriedKeys = new HashSet<>();
    private final Set<String> descriptiveFiles = new HashSet<>();
    private final Set<String> refusals = new LinkedHashSet<>();

    /** {@code students} is true for the paths of students' work, which is no part of the package. */
    public Ledger(String format, Predicate<Path> students) {
        this.format = format;
        this.students = students;
    }

    /** Records that a file, or a folder with all in it, is used or is of no worth. */
    public void take(Path path) {
        takenFiles.add(path.toAbsolutePath().normalize());
    }

    /** Records that a file, or a folder with all in it, changes no verdict and is for the package's own format to keep. */
    public void carry(Path path) {
        carriedFiles.add(path.toAbsolutePath().normalize());
    }

    /** Stops every command that judges or packages. {@code feature} follows "it", as in "has a grader of its own". */
    public void refuse(String feature) {
        refusals.add("it " + feature + ", which cairn does not support");
    }

    void declare(String file, String path, Object value) {
        keys.putIfAbsent(new Key(file, path), value);
    }

    void take(String file, String path) {
        takenKeys.add(new Key(file, path));
    }

    void carry(String file, String path) {
        carriedKeys.add(new Key(file, path));
    }

    void markDescriptive(String file) {
        descriptiveFiles.add(file);
    }

    private boolean isHarmless(Key key) {
        return carriedKeys.contains(key) || descriptiveFiles.contains(key.file);
    }

    private List<Leftover> keysLeft(Predicate<Key> wanted) {
        return keys.entrySet().stream()
                .filter(entry -> !takenKeys.contains(entry.getKey()) && wanted.test(entry.getKey()))
                .map(entry -> new Leftover(format, entry.getKey().file, entry.getKey().path, entry.getValue(), false))
                .toList();
    }

    /** The reasons why cairn might judge otherwise than the package's own judge. */
    List<String> obstacles() {
        List<Leftover> unknown = keysLeft(key -> !isHarmless(key));
        String reason = "cairn does not honour " + describe(unknown)
                + ", which may change a verdict or points; delete from the package what does not";
        return Lists.concat(List.copyOf(refusals), unknown.isEmpty() ? List.of() : List.of(reason));
    }

    /** The harmless keys that were not taken, and the files in these folders that were not. */
    List<Leftover> leftovers(PackageRoot root, List<Path> folders) {
        List<Leftover> left = new ArrayList<>(keysLeft(this::isHarmless));
        folders.forEach(folder -> addFiles(root, folder, false, left));
        return left;
    }

    private void addFiles(PackageRoot root, Path path, boolean inCarried, List<Leftover> left) {
        Path absolute = path.toAbsolutePath().normalize();
        if (takenFiles.contains(absolute)) {
            return;
        }
        boolean isCarried = inCarried || carriedFiles.contains(absolute);
        String name = root.relative(path);
        if (Files.isRegularFile(path) && !students.test(path)) {
            left.add(new Leftover(format, name, "", root.data(path), !isCarried));
        } else if (name.isEmpty() || !(name.equals("out") || Files.isSymbolicLink(path))) {
            ProblemFolder.children(path).forEach(child -> addFiles(root, child, isCarried, left));
        }
    }

    /** Lists files and keys briefly, as in "a.txt, b.txt in docs; the key owner in problem.yaml". */
    public static String describe(List<Leftover> items) {
        Map<String, Set<String>> byPlace = new LinkedHashMap<>();
        for (Leftover item : items) {
            String[] steps = item.file().split("/", 2);
            boolean isKey = !item.key().isEmpty();
            String place = isKey ? " in " + item.file() : steps.length == 1 ? "" : " in " + steps[0];
            byPlace.computeIfAbsent(place, any -> new LinkedHashSet<>())
                    .add(isKey ? item.key() : steps[steps.length - 1]);
        }
        return Lists.join(byPlace.entrySet(), place -> abridge(place.getValue()) + place.getKey(), "; ");
    }

    /** The first few names, and the number of the others. */
    public static String abridge(Collection<String> names) {
        int shown = names.size() > LISTED + 1 ? LISTED : names.size();
        String first = String.join(", ", List.copyOf(names).subList(0, shown));
        return shown == names.size() ? first : first + " and " + (names.size() - shown) + " more";
    }
}
