package cairn.exec;

import cairn.exec.process.ProcessStarter;
import cairn.exec.source.Syntax;
import cairn.support.io.Platform;
import cairn.support.io.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.Uncheck;

/** The C and C++ flags that make a compiler on macOS or Windows accept what a Linux judge accepts. */
final class HostFlags {
    /** Apple's linker allows no more on Arm, and a 32-bit program on Windows has no room for more. */
    private static final long MAX_STACK_MIB = 512;

    /** Apple's Clang may default to C++98. In C++17 it refuses two features that GCC still allows. */
    private static final List<String> CLANG_AS_GCC =
            List.of("-std=gnu++17", "-Wno-register", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE");

    private static final Map<String, Boolean> IS_OLD_GCC = new ConcurrentHashMap<>();

    private HostFlags() {}

    /** The flags for a platform. They come before the user's flags, which can therefore override them. */
    static List<String> of(Platform platform, Syntax syntax, long memoryMib, BooleanSupplier oldGcc) {
        long stack = Math.min(MAX_STACK_MIB, memoryMib) << 20;
        boolean cpp = syntax == Syntax.CPP;
        List<String> flags = new ArrayList<>();
        if (platform == Platform.MACOS) {
            flags.add("-Wl,-stack_size,0x" + Long.toHexString(stack));
            flags.addAll(cpp ? CLANG_AS_GCC : List.of());
        } else if (platform == Platform.WINDOWS) {
            // Unless a program is linked statically, it loads whichever libstdc++ comes first on the PATH.
            flags.addAll(List.of("-Wl,--stack," + stack, "-static"));
            if (oldGcc.getAsBoolean()) {
                flags.add(cpp ? "-std=gnu++14" : "-std=gnu11");
            }
        }
        return flags;
    }

    /** Before version 6, GCC defaults to C++98. Dev-C++ comes with 4.9. */
    static boolean isOldGcc(String compiler) {
        return IS_OLD_GCC.computeIfAbsent(
                compiler,
                key -> Uncheck.apply(ProcessStarter::outputOf, List.of(compiler, "-dumpversion"))
                        .matches("(?s)[45][.].*"));
    }

    /** On macOS, which lacks {@code bits/stdc++.h}, writes one into {@code home} and returns the flags that find it. */
    static List<String> supplyHeaders(Platform platform, Path home) throws IOException {
        if (platform != Platform.MACOS) {
            return List.of();
        }
        Path folder = home.resolve("supplied");
        Toolchain.save(folder.resolve("bits/stdc++.h"), Resources.resourceBytes("cairn/exec/standard-library.h"));
        return List.of("-idirafter", folder.toString());
    }
}
