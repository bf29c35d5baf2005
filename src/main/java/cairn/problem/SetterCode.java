package cairn.problem;

import cairn.support.message.JuryException;
import cairn.support.work.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.apache.commons.io.function.IOSupplier;

/** The setter's code that runs inside cairn, which may carry state from case to case and from file to file. */
public interface SetterCode {
    /** Does all the work on one file. The code then sees no other file between its cases, and faults name this one. */
    <T> T onFile(String file, IOSupplier<T> work);

    /** These workers or, if the code may carry state, one that takes the files in order. */
    Workers inTurn(Workers workers);

    /** How long it may take for one call, and a checker or generator for one run. */
    long timeoutMillis();

    /** The user's files that it consists of. */
    List<Path> sources();

    /** The contents of the jars that it takes to validate and check elsewhere. */
    List<SortedMap<String, byte[]>> jars();

    /** The fault of lacking a part that a command needs, with the way to supply it as the registry's method names it. */
    JuryException lacks(String part, String method);
}
