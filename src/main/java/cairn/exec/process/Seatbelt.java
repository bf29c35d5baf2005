package cairn.exec.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** The sandbox of macOS, which {@code sandbox-exec} enters. Later rules of its profile override earlier ones. */
final class Seatbelt {
    private static final String PROFILE = """
            (version 1)
            (allow default)
            (deny network* file-write* file-read-data signal appleevent-send)
            (allow signal (target same-sandbox))
            (allow file-read-data (literal "/") (subpath "/dev/fd"))
            (allow file-write-data (subpath "/dev/fd"))
            """;

    /** Other services could start a program outside the sandbox. These two name users and temporary folders. */
    private static final String NO_SERVICES = """
            (deny mach-lookup)
            (allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.bsd.dirhelper"))
            """;

    private Seatbelt() {}

    /** The start of a command that runs the rest in the sandbox. Paths are parameters, and never text of the profile. */
    static List<String> command(Confinement confinement) {
        List<String> command = new ArrayList<>(List.of("/usr/bin/sandbox-exec"));
        StringBuilder profile = new StringBuilder(PROFILE);
        for (Path path : confinement.all()) {
            String name = "P" + command.size();
            String rights = confinement.writable().contains(path) ? "file-read-data file-write*" : "file-read-data";
            command.addAll(List.of("-D", name + "=" + Uncheck.get(path.toFile()::getCanonicalPath)));
            profile.append("(allow " + rights + " (subpath (param \"" + name + "\")))\n");
        }
        profile.append("(deny file-write-create (vnode-type SYMLINK))\n");
        profile.append(confinement.tools().contains(Path.of("/")) ? "" : NO_SERVICES);
        command.addAll(List.of("-p", profile.toString()));
        return command;
    }
}
