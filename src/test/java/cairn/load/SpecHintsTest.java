package cairn.load;

import cairn.Twice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The hints that cairn prints for common mistakes in a spec. */
class SpecHintsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void setUp()         | void setup()                      | cairn never calls this setup of Twice
            void setUp()         | void setUp(Input in)              | write it as protected void setUp()
            import cairn.api.*;  | ''                                | Start the file with: import cairn.api.*;
            in.line(A);          | in.row(A, 1, DISTINCT);           | Write DISTINCT as Trait.DISTINCT.
            1, 100)              | 1, 1e9)                           | Write an integer as 1_000_000_000
            number("a", 1, 100)  | count("a", 1, 1e5)                | To Java, 1e5 is a real
            1, 100)              | 1, T - 1)                         | write N - 1 as N.minus(1)
            in.line(A);          | in.require(A % 2 == 0, "even");   | in.require(in.get(N) % 2 == 0
            1, 100)              | 1, min(200, T))                   | A bound is one number or one variable
            1, 100)              | 1, Math.min(200, T))              | A bound is one number or one variable
            1, 100)              | 1, 10**2)                         | Java has no power
            1, 100)              | 1, 10000000000)                   | Write L after
            in.line(A);          | in.line(B); } final Variable B = number("b", 7, 9); { | a is declared, but input never reads it (Twice.java:3)
            """)
    void aMistakeInTheSpecIsNamed(String right, String wrong, String advice) throws IOException {
        Twice twice = Twice.in(folder, "");
        String spec = Files.readString(twice.path().resolve("Twice.java"));
        twice.with("Twice.java", spec.replace(right, wrong).replace("automaticTests(0);", ""))
                .build()
                .exits(3)
                .tells("cairn: " + twice.path() + ": ", advice);
    }

    @Test
    void acceptedSolutionsThatRoundDifferentlyAskForATolerance() throws IOException {
        Twice.in(folder, "")
                .with(Twice.MODEL, Twice.printing("printf(\"%.9f\\n\", a / 3.0);"))
                .with("solutions/accepted/other.c", Twice.printing("printf(\"%.7f\\n\", a / 3.0);"))
                .build()
                .exits(3)
                .tells("put tolerance(1e-6) into setUp");
    }
}
