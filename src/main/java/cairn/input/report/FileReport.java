package cairn.input.report;

import cairn.support.message.UsageException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One input file's report and the subtasks that it satisfies, or why it could not be read or written. */
public record FileReport(
        String file,
        @Nullable ValidationReport report,
        @Nullable String error,
        List<String> subtasks) {
    public static FileReport failed(String file, UsageException failure) {
        return new FileReport(file, null, failure.getMessage(), List.of());
    }
}
