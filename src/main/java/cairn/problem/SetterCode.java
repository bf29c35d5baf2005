package cairn.problem;

import cairn.support.work.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/** The setter's Java that runs inside cairn. The defaults are for a problem whose code, if any, is cairn's own. */
public interface SetterCode {
    SetterCode NONE = new SetterCode() {};

    /**
     * Runs work that calls the setter's code on one file. The code may keep state, so no other file is handled
     * meanwhile. Errors of the code name the file.
     */
    default <T> T onFile(String file, IOSupplier<T> work) {
        return Uncheck.get(work);
    }

    /** The workers that may call the code: a single one, if the code may carry state from file to file. */
    default Workers allowedWorkers(Workers workers) {
        return workers;
    }

    /** True if the code is a {@link cairn.api.Spec}. */
    default boolean isSpec() {
        return false;
    }

    /** True if the problem is defined by a jar, and so has no folder of programs. */
    default boolean isJar() {
        return false;
    }

    /** The user's files that the code consists of. */
    default List<Path> sources() {
        return List.of();
    }

    /** The contents of the jars that another judge needs to validate and check with the code. */
    default List<SortedMap<String, byte[]>> jars() {
        return List.of();
    }
}
