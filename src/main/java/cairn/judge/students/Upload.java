package cairn.judge.students;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A file or folder as a learning platform names it in its download of a class.
 *
 * @param id the number that the platform has for the student, or empty
 * @param file the name under which the student uploaded the file, or empty for a folder
 */
record Upload(String student, String id, String file) {
    /** Moodle makes a folder for each student and kind of submission, or puts that folder's name before each file's. */
    private static final Pattern MOODLE = Pattern.compile("(.+?)(?:_(\\d+))?_assignsubmission_[a-z0-9]+(?:_(.*))?");

    /** Canvas gives the name in lower case, the student's number, and the file's. Anonymous grading leaves out the name. */
    private static final Pattern CANVAS = Pattern.compile(
            "(?:(?:LATE_)?(anon)_(\\w+?)|([\\p{L}\\p{M}\\d_\\-&&[^A-Z]]+?)_(?:LATE_)?([1-9]\\d*))_(?:[1-9]\\d{2,}_(.+)|((?:text|link)[.]html))");

    static Optional<Upload> ofMoodle(String name) {
        Matcher found = MOODLE.matcher(name);
        return found.matches()
                ? Optional.of(new Upload(found.group(1), either(found, 2), either(found, 3)))
                : Optional.empty();
    }

    static Optional<Upload> ofFile(String name) {
        Matcher found = CANVAS.matcher(name);
        return ofMoodle(name)
                .filter(upload -> !upload.file.isEmpty())
                .or(() -> found.matches()
                        ? Optional.of(new Upload(either(found, 1, 3), either(found, 2, 4), either(found, 5, 6)))
                        : Optional.empty());
    }

    private static String either(Matcher found, int... groups) {
        return IntStream.of(groups)
                .mapToObj(found::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    /** Canvas numbers a file that is uploaded again, as in {@code Main-1.java}. Returns the name without that number. */
    static String withoutCopyNumber(String file) {
        return file.replaceFirst("(?<=.)-\\d{1,2}(?=([.]tar)?[.][^.]+$)", "");
    }
}
