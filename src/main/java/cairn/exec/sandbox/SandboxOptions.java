package cairn.exec.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * What the user has said that bears on the sandbox.
 *
 * @param enabled false under {@code --no-sandbox}
 * @param secrets the problems and classes that a command names. They stay unreadable even in a folder of tools
 */
public record SandboxOptions(boolean enabled, List<Path> secrets) {
    public static final SandboxOptions DEFAULT = new SandboxOptions(true, List.of());
}
