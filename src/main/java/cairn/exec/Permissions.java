package cairn.exec;

import cairn.exec.process.Confinement;
import cairn.exec.process.Executables;
import cairn.exec.sandbox.Sandbox;
import cairn.exec.sandbox.SandboxOptions;
import cairn.exec.sandbox.ToolFolders;
import cairn.exec.source.Language;
import cairn.exec.source.Role;
import cairn.exec.source.Source;
import cairn.support.cache.Cache;
import cairn.support.io.TempDir;
import cairn.support.io.UserFolders;
import cairn.support.message.UsageException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a program's {@link Role} and language into what it may read and write, and the environment that it gets. */
final class Permissions {
    /** What a confined program keeps of the user's environment, besides the variables that its language's row lists. */
    private static final Pattern HARMLESS =
            Pattern.compile("PATH|HOME|TZ|LANG|LC_[A-Z]+|LD_LIBRARY_PATH|(UB|A)SAN_OPTIONS");

    /** Separates a path from the option before it, as in {@code -I/opt/include} or {@code -Wl,-rpath,/opt/lib}. */
    private static final Pattern BEFORE_PATH = Pattern.compile("^-[A-Za-z]+|[,=:@]");

    private static final Map<List<Object>, Execution> KNOWN = new ConcurrentHashMap<>();

    private Permissions() {}

    /** Refuses other people's programs where there is no sandbox, unless the user has turned it off. */
    static void require(Source source, SandboxOptions sandbox) {
        if (sandbox.enabled() && source.access().role() != Role.SETTER) {
            Sandbox.whyUnavailable().ifPresent(cause -> {
                throw new UsageException(
                        "cairn runs other people's programs only in a sandbox, and there is none here: " + cause
                                + ". If you trust them, pass --no-sandbox");
            });
        }
    }

    /** The rights of a program that may read what the user can. */
    static Execution ofUser(SandboxOptions sandbox) {
        Confinement rules = new Confinement(List.of(Path.of("/")), List.of(), List.of(), false);
        boolean confined = sandbox.enabled() && Sandbox.whyUnavailable().isEmpty();
        return new Execution(List.of(), System.getenv(), Optional.of(rules).filter(any -> confined));
    }

    /** The rights that a language's compiler and programs share. They still lack the files of the source and of the run. */
    static Execution of(Language language, Role role, SandboxOptions sandbox) {
        return KNOWN.computeIfAbsent(
                List.of(language.id(), role, sandbox.enabled(), sandbox.secrets()),
                key -> find(language, role, sandbox));
    }

    private static Execution find(Language language, Role role, SandboxOptions sandbox) {
        Execution user = ofUser(sandbox);
        boolean readsAll = role == Role.SETTER || user.confinement().isEmpty();
        Map<String, String> environment = new HashMap<>(user.environment());
        List<String> listed = language.words("environment");
        environment
                .keySet()
                .removeIf(name -> !readsAll
                        && !listed.contains(name)
                        && !HARMLESS.matcher(name).matches());
        String cache = compilerCache(language, role).stream()
                .map(Path::toString)
                .findAny()
                .orElse("");
        listed.stream()
                .map(setting -> setting.split("=", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> environment.put(parts[0], parts[1].replace("{cache}", cache)));
        // Contest programs rarely free memory, and the search for leaks needs ptrace, which the sandbox forbids.
        environment.putIfAbsent("ASAN_OPTIONS", "alloc_dealloc_mismatch=0");
        environment.put("LSAN_OPTIONS", "detect_leaks=0");
        environment.putIfAbsent("UBSAN_OPTIONS", "print_stacktrace=1");
        if (readsAll) {
            return new Execution(List.of(), environment, user.confinement());
        }
        List<Path> folders = new ArrayList<>(Installation.of(language, sandbox).folders());
        for (Language called :
                language.words("calls").stream().map(Language::named).toList()) {
            if (Executables.find(called.tool()).isPresent()) {
                Installation installation = Installation.of(called, sandbox);
                folders.addAll(installation.folders());
                if (called.row().containsKey("locate")) {
                    // The real tool comes first, since a version manager's wrapper does not work in the sandbox.
                    environment.merge(
                            "PATH", installation.tool().resolveSibling("").toString(), (path, bin) -> bin + ":" + path);
                }
            }
        }
        folders.addAll(searchPaths(listed));
        folders.addAll(searchPaths(List.of("LD_LIBRARY_PATH")));
        List<Path> secrets = new ArrayList<>(sandbox.secrets());
        secrets.add(TempDir.systemFolder());
        UserFolders.cache().ifPresent(secrets::add);
        Confinement rules =
                new Confinement(ToolFolders.withSystem(folders, secrets), List.of(), List.of(), role == Role.OUTSIDER);
        return new Execution(List.of(), environment, Optional.of(rules));
    }

    /** The folders that a language's compiler keeps from one program to the next: one if its row asks for {@code {cache}}. */
    static List<Path> compilerCache(Language language, Role role) {
        boolean wanted = language.row().getOrDefault("environment", "").contains("{cache}");
        return wanted ? List.of(Cache.user().toolFolder(language.id() + "-" + role)) : List.of();
    }

    /** The folders in these variables of the user's environment. */
    static List<Path> searchPaths(List<String> variables) {
        return pathsIn(variables.stream()
                .flatMap(name -> Stream.ofNullable(System.getenv(name)))
                .toList());
    }

    /** The files and folders that flags or a search path name. A class path's {@code *} stands for its folder. */
    static List<Path> pathsIn(List<String> words) {
        return words.stream()
                .flatMap(word ->
                        Stream.concat(Stream.of(word.replaceFirst("^-[A-Za-z]+", "")), BEFORE_PATH.splitAsStream(word)))
                .map(name -> new File(name.replace("*", "")))
                .filter(file -> file.isAbsolute() && file.exists())
                .map(File::toPath)
                .distinct()
                .toList();
    }
}
