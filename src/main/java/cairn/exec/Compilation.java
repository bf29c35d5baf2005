package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.process.Executables;
import cairn.exec.process.ProcessStarter;
import cairn.support.cache.Cache;
import cairn.support.cache.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;

/**
 * The result of compiling a program into its folder, or of restoring that folder from the cache.
 *
 * @param key the fingerprint of all files, flags and tools that the program is made of; empty if some are unknown
 * @param compiledIn the folder of the original compilation, which the program's error messages may name
 * @param compiler the compiler's run; empty if the program came from the cache
 */
record Compilation(Optional<String> key, HeaderDependencies headers, String compiledIn, Optional<RunResult> compiler) {
    private static final String COMPILED_IN = "made-in";
    private static final String HEADERS = "watched-headers";

    static Compilation of(Toolchain toolchain, List<Path> folders, Path home, Supplier<List<String>> precompiled)
            throws IOException {
        String key = toolchain.key();
        // Equal sources with headers of their own get an entry each, so that they do not evict each other.
        String keyWithFolders = Fingerprint.of(List.of(key, folders.toString()));
        boolean cacheable = !toolchain.mayUseUntrackedFiles();
        if (cacheable
                && (Cache.user().restore(keyWithFolders, home) || Cache.user().restore(key, home))) {
            String listed = Files.readString(home.resolve(HEADERS));
            HeaderDependencies headers =
                    new HeaderDependencies(listed.isEmpty() ? List.of() : List.of(listed.split("\0")));
            if (headers.areUnchanged(folders)) {
                ProcessStarter.awaitStarts();
                String compiledIn = Files.readString(home.resolve(COMPILED_IN));
                return new Compilation(Optional.of(key + headers.fingerprint()), headers, compiledIn, Optional.empty());
            }
            PathUtils.cleanDirectory(home);
        }
        long start = System.currentTimeMillis();
        RunResult run = toolchain.compile(precompiled);
        Optional<HeaderDependencies> found = run.finished() ? toolchain.headers(start) : Optional.empty();
        HeaderDependencies headers = found.orElse(HeaderDependencies.NONE);
        if (!cacheable || found.isEmpty()) {
            return new Compilation(Optional.empty(), headers, home.toString(), Optional.of(run));
        }
        Toolchain.save(home.resolve(HEADERS), String.join("\0", headers.lines()).getBytes(UTF_8));
        Toolchain.save(home.resolve(COMPILED_IN), home.toString().getBytes(UTF_8));
        Cache.user().keep(headers.userHashes().isEmpty() ? key : keyWithFolders, home);
        return new Compilation(Optional.of(key + headers.fingerprint()), headers, home.toString(), Optional.of(run));
    }

    /** Copies a program's files into {@code home}, and runs its build script there, if it has one. */
    static Compilation byScript(Map<String, Path> files, Path home) throws IOException {
        RunFolder.copyAll(files, home).forEach(copy -> copy.toFile().setExecutable(true));
        ProcessStarter.awaitStarts();
        String shell = Executables.require("sh", "to run a script");
        RunResult run = Toolchain.execute(shell, "-c", "cd \"$0\" && if [ -f build ]; then ./build; fi", home);
        return new Compilation(
                Optional.of(Toolchain.fingerprint(files)), HeaderDependencies.NONE, home.toString(), Optional.of(run));
    }
}
