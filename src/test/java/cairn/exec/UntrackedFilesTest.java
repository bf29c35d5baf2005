package cairn.exec;

import static cairn.Fixtures.bytes;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.exec.source.Syntax;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UntrackedFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | PYTHON | sys.path.insert(0, '/lib')
            true  | PYTHON | import sys as s; s.path += ['/lib']
            true  | PYTHON | from sys import stdin, path
            true  | PYTHON | from sys import (stdin,<LF>    path)
            true  | PYTHON | from sys import stdin, \\<LF>    path
            true  | PYTHON | from sys import *<LF>path.append('/lib')
            true  | PYTHON | site.addsitedir('/lib')
            true  | PYTHON | import importlib.util
            true  | PYTHON | exec(open('/lib/a.py').read())
            true  | PYTHON | k = eval(open('/lib/k').read())
            true  | PYTHON | os.system('/lib/model')
            false | PYTHON | from sys import stdin<LF>path = []; self.path = os.path.join(eval(input()))
            false | PYTHON | input = __import__('sys').stdin.readline
            true  | C      | asm(".incbin \\"/lib/table\\"");
            true  | CPP    | # embed "/lib/table"
            true  | C      | dlopen("/lib/a.so", RTLD_NOW);
            false | CPP    | #include "a.h"<LF>set.include(1);
            true  | JAVA   | new URLClassLoader(urls);
            false | JAVA   | executor.execute(task);
            true  | PASCAL | {$I /lib/a.inc}
            true  | PASCAL | (*$include '/lib/a.inc'*)
            true  | PASCAL | {$UNITPATH /lib}
            true  | PASCAL | uses a in '/lib/a.pas';
            false | PASCAL | {$I-}{$R+} if c in ['a'] then
            true  | RUST   | #[path = "/lib/a.rs"] mod a;
            true  | RUST   | include_str!("/lib/a")
            false | RUST   | #[derive(Clone)] struct A { path: u8 } mod a;
            true  | GO     | import "C"
            true  | GO     | import (<LF>"fmt"<LF>"example.org/a"<LF>)
            false | GO     | import (<LF>"fmt"<LF>"math/big"<LF>)<LF>var s = "a.b"
            """)
    void aSourceMayLoadCodeByItsPath(boolean expected, Syntax syntax, String source) {
        assertEquals(expected, UntrackedFiles.inSource(syntax, bytes(source.replace("<LF>", "\n"))));
    }

    @Test
    void aSearchPathOrAFlagMayNameLibraries(@TempDir Path folder) {
        Map<String, String> python = Map.of("PYTHONPATH", folder.toString());
        assertTrue(UntrackedFiles.inSettings(Syntax.PYTHON, List.of(), python));
        assertFalse(UntrackedFiles.inSettings(Syntax.JAVA, List.of(), python));
        assertTrue(UntrackedFiles.inSettings(Syntax.JAVA, List.of(), Map.of("CLASSPATH", folder + "/*")));
        assertFalse(UntrackedFiles.inSettings(Syntax.JAVA, List.of(), Map.of("CLASSPATH", ".")));
        assertTrue(UntrackedFiles.inSettings(Syntax.PASCAL, List.of("-Fu/lib"), Map.of()));
        assertTrue(UntrackedFiles.inSettings(Syntax.C, List.of("-L/lib"), Map.of()));
        assertFalse(UntrackedFiles.inSettings(Syntax.C, List.of("-I/lib"), Map.of()));
    }
}
