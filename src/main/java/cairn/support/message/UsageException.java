package cairn.support.message;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** The user asked for something that cannot be done. The message is one line that says why. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;

    public UsageException(String message) {
        super(message);
        this.file = "";
    }

    private UsageException(String verb, String file, IOException cause) {
        super("cannot " + verb + " " + file + ": " + reason(cause), cause);
        this.file = file;
    }

    /** True if this is a failure to read or write the named file. */
    public boolean isAbout(String name) {
        return file.equals(name);
    }

    /** Wraps an I/O error as "cannot VERB FILE: reason". */
    public static UsageException of(String verb, Object file, IOException e) {
        return new UsageException(verb, file.toString(), e);
    }

    /** Why a file operation failed, without the file's name. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return requireNonNullElse(reason, e.getClass().getSimpleName());
    }
}
