<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>The value at %1 does not have the usual form. Change it in the Text view.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oplab::Tr</name>
    <message>
        <source>Oplab tests Ascend C operators, with no NPU and no toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project folder, a file, a run folder or a report to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is read-only here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has an error. Correct it in the Text view first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run This Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases: %1    Sub-cases: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 keeps this file from being shown as a form: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost. The form returns once the text is valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no cases. Add one with the + above the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This item of the list is not a case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not changed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type of all tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape of all tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An element that is further from the reference than this counts as an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of errors allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 for none of the elements to 1 for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected Result Verification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of sub-cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuzz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function supplies each value that is set to fuzz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Const</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long list; see Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Data File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw data (*.bin)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative to this case file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script does not define a function named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a script ends in .py.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a Python function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, so nothing was added to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed once the case has no errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, drawn by the fuzz function when the case runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2 of tensors in the largest and %3 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to choose from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[8, 2048], [7] or fuzz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers or a .bin file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the input %1 one shape, with a size in place of each -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create ST Cases for an Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import operator info from a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ONNX model, or a TensorFlow .pb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.onnx *.pb);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a model, the cases get the shapes that the operator has in it. Without one, you fill in the shapes afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SoC version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input nodes shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2, in %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model leaves some sizes open. Put a size in place of each -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model, or do without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the operator&apos;s definition…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document is open.

Double-click a file in the Project panel, or drop one here.
To start testing an operator, choose File &gt; New Cases &gt; ST Case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oplab ended unexpectedly, and these unsaved changes were restored. Undo shows the file as it is on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving replaces those changes with yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes before closing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the editor&apos;s limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has changed on disk, and you have unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is no longer on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not UTF-8 text. It is read-only here, because saving would damage it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest level to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the Newest Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What compilers, kernels and scripts print appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 lines are only in the run folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot hold a slash, or be only dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the folder:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot rename %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes to the trash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be moved to the trash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting it cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run ST Case &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create Run Configuration…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ST Case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No project is open. Choose File &gt; Open Project, or drop a folder here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another configuration has this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release of Oplab cannot run tests of the type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set on this machine, and so empty: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a case file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case file has no case named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulator has no SoC &quot;%1&quot;. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME=value;OTHER=${NAME}/lib</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage Toolchains…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler in Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the compiler, the operator&apos;s code and the scripts. ${NAME} stands for the value that a variable has by then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Configurations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run configuration is a case file and its options under a name. It is stored in the project, so colleagues and CI can run it too.

Press + to add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same from a terminal in the project, by name or in full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The report has more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sub-cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler errors, asserts and the simulator&apos;s findings appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s earlier runs appear here. Double-click one to reopen it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed, as expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unchecked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this machine, compiling included. It says nothing about a device&apos;s speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Only Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Replay Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Path of Run Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run, and each sub-case appears here as it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier run, from %1. The sources may have changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report is saved in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first python3 that has NumPy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Python Interpreter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a C++ Compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes the next time that Oplab starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything that a run needs works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a program on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each toolchain needs a name and a compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two toolchains are named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run configuration stores only the name, so each machine can have its own compiler under it. Give a path, or a command such as g++-12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual first operator, in two types. It passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes, odd lengths, random shapes and a failure that is expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tail bug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three elements in 4099 are never written. Follow the failure to its line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test Ascend operators on a built-in simulator. No NPU is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy and run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you open is listed here. You can also drop a folder or a file on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range is two numbers, as in [-1, 1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is a list of numbers, such as [[1, 2], [3, 4]], or the path of a .bin file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes two numbers from 0 to 1, as in &quot;[0.01,0.05]&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chip to simulate, such as Ascend910B3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the case file&apos;s folder, or the operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed of the random data (default: 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each case&apos;s error_threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each case&apos;s own, or such as [0.01,0.05]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate error report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write wrong elements to CSV files (default: true)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule to judge by (default: st)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit for a kernel or a script, per sub-case (default: 300)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-cases to run at once (default: one per processor)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One per processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error threshold (-err_thr) only applies to the standard st.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line (1 to %1):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;ST Case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create ST Cases (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clos&amp;e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Pro&amp;ject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open R&amp;un or Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Run or Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs and reports (result.json *report*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy and Run an E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Switch Between Design and Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Oplab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Oplab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oplab %1, built with Qt %2

A workbench for testing Ascend C operators.
It is free software, under the GNU General Public License, version 3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is going on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing another run stops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 declares no operator. Cases are made from an op_host source that calls OP_ADD, or from an operator information .ini file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rerun &amp;Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on Sa&amp;ve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit &amp;Configurations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No case file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
