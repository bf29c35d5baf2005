package cairn.cli.command;

import cairn.api.Expected;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.ForeignTests;
import cairn.cli.call.Invocation;
import cairn.cli.call.RunOptions;
import cairn.cli.call.Suites;
import cairn.cli.view.JudgeView;
import cairn.io.DataFile;
import cairn.io.Folders;
import cairn.io.UsageException;
import cairn.judge.Judge;
import cairn.plugin.PosedProblem;
import cairn.run.Language;
import cairn.run.RunRules;
import cairn.run.Source;
import cairn.store.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

final class JudgeCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "PROBLEM [SOURCE...]",
                "compile and run solutions on the tests; with none, the bundled ones",
                "bzoj1022 john.cpp --file-io 1022");
    }

    @Override
    public List<Flag> flags() {
        return RunOptions.after(Flag.TESTS, Flag.ADD, Flag.KEEP_GOING);
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        String id = call.catalogue().find(arguments.get(0)).id();
        if (call.has(Flag.TESTS) && call.has(Flag.ADD)) {
            throw new UsageException("--add joins the built suite; with --tests, give --tests again instead");
        }
        try (TestFiles files = ForeignTests.find(call.values(Flag.TESTS), id)) {
            PosedProblem<?> posed = ForeignTests.posed(call, id, files);
            Map<Source, Expected> sources = sources(posed, arguments.subList(1, arguments.size()));
            List<TestFiles.Pair> tests = call.has(Flag.TESTS)
                    ? files.pairs()
                    : Suites.of(call, posed).pairs();
            RunRules rules = RunOptions.rules(call, posed.limits());
            sources.keySet().forEach(Source::requireUsable);
            JudgeView view = new JudgeView(
                    posed, rules, tests.stream().map(TestFiles.Pair::name).toList(), arguments.size() == 1);
            try (Judge<?> judge = new Judge<>(posed, tests, rules, call.workers())) {
                judge.notes().forEach(call.terminal::tell);
                for (Map.Entry<Source, Expected> source : sources.entrySet()) {
                    view.add(judge.judge(source.getKey(), call.has(Flag.KEEP_GOING)), source.getValue());
                }
            }
            call.report(view.json(), view.lines(call.terminal));
            return view.allAsExpected() ? Exit.OK : Exit.FAULT;
        }
    }

    private static Map<Source, Expected> sources(PosedProblem<?> posed, List<String> names) throws IOException {
        Map<Source, Expected> sources = new LinkedHashMap<>();
        for (Path path : Invocation.paths(names)) {
            List<Path> files = !Files.isDirectory(path)
                    ? List.of(path)
                    : Folders.filesUnder(path).values().stream()
                            .filter(file -> Language.of(file.toString()).isPresent()
                                    && !TestFiles.isLitter(file.getFileName().toString()))
                            .toList();
            if (files.isEmpty()) {
                throw new UsageException("there is no C, C++, Java or Python source in " + path);
            }
            files.forEach(file -> sources.put(Source.of(DataFile.of(file)), Expected.ACCEPTED));
        }
        if (names.isEmpty()) {
            posed.parts().solutions().forEach(solution -> sources.put(Source.of(solution.file()), solution.expected()));
        }
        if (sources.isEmpty()) {
            throw new UsageException(posed.id() + " has no bundled solutions; name a source file to judge");
        }
        return sources;
    }
}
