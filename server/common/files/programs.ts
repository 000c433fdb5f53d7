/** Extensions of what a computer runs, opens as a page or mounts when it is clicked. No setting lets one in. */
export const RUNNABLE: ReadonlySet<string> = new Set(
  `action ade adp apk app appimage application appref-ms appx appxbundle asp aspx bas bash bat bin cab cgi chm cjs class cmd com
  command cpl crx csh deb desktop diagcab dll dmg docm dotm drv elf exe gadget hta htm html img inf ins ipa iqy iso isp jar jnlp js jse
  jsp ksh lib lnk lua mde mht mhtml mjs msc msi msix msixbundle msp mst ocx one php pif pkg pl potm ppam ppsm pptm ps1 ps1xml ps2 psc1 psd1
  psm1 py pyc pyw pyz rb rdp reg rpm run scf scpt scr sct sh shb shs shtml slk so svg svgz sys url vb vba vbe vbs vhd vhdx vxd wasm
  workflow ws wsc wsf wsh xhtml xla xlam xll xlsb xlsm xltm zsh`.split(/\s+/),
);
