// Sharing, in Chinese.

export default {
  share: "分享",
  shareTitle: "分享这个棋盘",
  link: "链接",
  linkAbout: "第 {generation} 代的整个棋盘都在链接里。",
  copyLink: "复制链接",
  qrCode: "链接的二维码",
  enlargeQr: "放大",
  embed: "嵌入",
  embedAbout: "粘贴到网页里，就是一个能运行的小棋盘。",
  copySnippet: "复制代码",
  copyManually: "浏览器不允许自动复制。文本已选中，请手动复制。",
  longLink: "这个链接有 {length} 个字符，有些应用可能会把它截断。",
  tooLongForQr: "它太长，无法生成二维码。",
  linkLacksComments: "为了放得下，图案的注释已省略。",
  tooLargeForLink: "这个棋盘太大，放不进链接。请保存为文件再发送。",
  saveAsFile: "保存为文件",
  noSite:
    "尚未设置公开网站的地址，所以还没有链接。这个程序只在你的电脑上运行，而链接需要一个别人也能访问的 Lifeloom 网站。",
  siteAddress: "公开网站地址",
  siteAbout: "Lifeloom 静态网站发布的位置。链接和嵌入代码都会指向那里。",
  badSite: "这不是网址。网址应以 https:// 或 http:// 开头。",
  siteIsLocal: "这是本程序自己的地址，别人打不开。",
  siteNotSaved: "程序无法保存这个地址。",
  tour: "开始导览",
  tourAbout: "在会动的棋盘上，从规则一路看到滑翔机枪",
};
