package cairn.judge.students;

import cairn.problem.store.FileTree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file or folder as a learning platform names it in its download of a class.
 *
 * @param id the number that the platform has for the student, or empty
 * @param file the name under which the student uploaded the file, or empty for a folder
 */
record Upload(String student, String id, String file, boolean isOfCanvas) {
    private static final List<Pattern> NAMES = Stream.of(
                    // Moodle makes a folder for each student and kind of submission, or puts that folder's name before
                    // each file's.
                    "(.+?)_?((?<=_)\\d+|)_assignsubmission_[a-z0-9]+_?(.*)",
                    // Canvas gives the name in lower case, the student's number, and the file's. Anonymous grading
                    // leaves out the name.
                    "(?:LATE_)?(anon)_(\\w+?)_(?:[1-9]\\d{2,}_|(?=(?:text|link)[.]html))(.+)",
                    "([\\p{L}\\p{M}\\d_\\-&&[^A-Z]]+?)_(?:LATE_)?([1-9]\\d*)_(?:[1-9]\\d{2,}_|(?=(?:text|link)[.]html))(.+)")
            .map(Pattern::compile)
            .toList();

    static Optional<Upload> of(String name) {
        return NAMES.stream()
                .map(pattern -> pattern.matcher(name))
                .filter(Matcher::matches)
                .findFirst()
                .map(found -> new Upload(found.group(1), found.group(2), found.group(3), !isMoodle(name)));
    }

    /** The file's name without the number that Canvas gives a second upload, as in {@code Main-1.java}, unless that name is taken. */
    String originalName(List<FileTree.Entry> others, Naming naming) {
        String plain = file.replaceFirst("(?<=.)-\\d{1,2}(?=([.]tar)?[.][^.]+$)", "");
        boolean isFree = others.stream().noneMatch(other -> other.path().equals(plain));
        return isOfCanvas && isFree && !naming.isProblem(Naming.stem(file)) ? plain : file;
    }

    static boolean isMoodle(String name) {
        return name.contains("_assignsubmission_");
    }
}
